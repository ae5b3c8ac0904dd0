"""A guest who plays over HTTP, through the API."""

import requests

from tests.support.site import PASSWORD, wait_for

#: The table's settings form, filled in so that a stored line can be played move for move.
NOTHING_AUTOMATIC = {
    "autoplay": "on",
    "theme": "auto",
    "felt": "green",
    "back": "navy",
    "send_home_four-by-ten": "off",
}


class ApiPlayer:
    def __init__(self, url, cookies=()):
        """Given a browser's cookies, it is that browser's visitor."""
        self.url = url
        self.session = requests.Session()
        for cookie in cookies:
            self.session.cookies.set(cookie["name"], cookie["value"], domain=cookie["domain"])
        self.session.get(url, timeout=30).raise_for_status()

    def post(self, path, body=None):
        headers = {"X-CSRFToken": self.session.cookies["csrftoken"]}
        return self.session.post(
            f"{self.url}/api/v1/{path}", json=body, headers=headers, timeout=30
        )

    def submit(self, path, **form):
        """Post a form, as a page would."""
        headers = {"X-CSRFToken": self.session.cookies["csrftoken"]}
        return self.session.post(self.url + path, data=form, headers=headers, timeout=60)

    def sign_up(self, name):
        form = {"email": f"{name}@example.org", "public_name": name, "password1": PASSWORD}
        assert self.submit("/accounts/signup/", **form).url == f"{self.url}/"

    def read(self, game):
        return self.session.get(f"{self.url}/api/v1/games/{game['id']}/", timeout=30).json()

    def start(self, slug="number-ten", **options):
        answer = self.post("games/", {"game": slug, **options})
        assert answer.status_code == 201, answer.text
        return answer.json()

    def move(self, game, move):
        answer = self.post(f"games/{game['id']}/moves/", {"version": game["version"], "move": move})
        assert answer.status_code == 200, answer.text
        return answer.json()

    def hint(self, game):
        """The hint, once a worker has found it."""

        def answered():
            answer = self.post(f"games/{game['id']}/hint/")
            return answer.status_code == 200 and answer.json()

        return wait_for(answered, "a hint", seconds=180)
