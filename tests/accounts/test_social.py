import pytest
from allauth.account.models import EmailAddress
from allauth.core.context import request_context
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.models import SocialAccount, SocialLogin

from accounts.models import User
from tests.support.accounts import Form, logged_in, mailed_link
from tests.support.games import make_user
from tests.support.site import free_port


def test_a_provider_that_is_down_gets_a_page_that_says_so(client, db):
    with request_context(client.get("/accounts/login/").wsgi_request):
        session = get_adapter().get_requests_session()
        with pytest.raises(ImmediateHttpResponse) as raised:
            session.get(f"http://127.0.0.1:{free_port()}/")
    assert raised.value.response.status_code == 503
    assert "did not confirm who you are" in raised.value.response.text


@pytest.mark.parametrize("vouched", [False, True])
def test_anothers_unconfirmed_change_does_not_block_a_social_sign_up(
    client, db, with_mail, monkeypatch, vouched
):
    email = "grace@example.org"
    make_user("Ada").emailaddress_set.create(email=email)
    login = SocialLogin(
        user=User(email=email),
        account=SocialAccount(provider="sso", uid="1"),
        email_addresses=[EmailAddress(email=email, verified=vouched, primary=True)],
    )
    # No provider is installed in this process, so the login cannot be read from the session.
    monkeypatch.setattr(SocialLogin, "serialize", lambda self: {"provider": "sso"})
    monkeypatch.setattr(SocialLogin, "deserialize", lambda data: login)
    session = client.session
    session["socialaccount_sociallogin"] = login.serialize()
    session.save()
    page = client.post(
        "/accounts/3rdparty/signup/", {"email": email, "public_name": "Grace"}, follow=True
    )
    if not vouched:
        assert Form(page, "Correct the address").fields["email"] == ""
        client.post(mailed_link())
    assert logged_in(client)
    assert User.objects.get(public_name="Grace").emailaddress_set.get().verified
