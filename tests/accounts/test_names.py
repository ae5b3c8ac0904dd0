import pytest
from django.db import IntegrityError

from accounts.models import User
from accounts.names import name_key
from tests.support.accounts import errors, sign_up
from tests.support.games import make_user

pytestmark = pytest.mark.django_db


def rename(client, name):
    return client.post("/accounts/", {"public_name": name})


@pytest.mark.parametrize("name", ["O'Neil", "Zoë_2", "Ольга", "山田", "अनुष्का", "Lê Văn", "محمد"])
@pytest.mark.slow
def test_names_in_any_script_are_welcome(client, name):
    sign_up(client, name=name)
    assert User.objects.get().public_name == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Ada\u200b", "U+200B"),
        ("\u202eadA", "U+202E"),
        ("Ada\u3164", "U+1160"),
        ("Ada\ufe0f", "U+FE0F"),
        ("<b>Ada</b>", "“<”"),
        ("ada@example.org", "cannot be an email address"),
        ("A", "at least 2"),
        ("- -", "at least 2"),
        ("A" * 25, "at most 24"),
        ("Ada" + "\u0336" * 6, "accent"),
        (" ", "required"),
    ],
)
@pytest.mark.slow
def test_a_bad_name_is_refused_with_the_reason(client, name, reason):
    assert reason in errors(sign_up(client, name=name))


@pytest.mark.parametrize(
    "copy", ["émile cole", "ÉMILE COLE", "Emile_Cole", "Émi1e C0le", "Émile Соlе", "Ｅmile  Cole"]
)
def test_a_name_that_passes_for_another_is_taken(client, copy):
    User.objects.create_user("emile@example.org", public_name="Émile Cole")
    assert "is taken" in errors(sign_up(client, name=copy))


def test_different_names_stay_different():
    names = ["Ada", "Ida", "Ada 2", "Ada 3", "カキ", "ガキ", "राम", "रमा"]
    assert len(set(map(name_key, names))) == len(names)


def test_the_database_holds_to_it_too():
    twins = [User(email="a@example.org", public_name="Öz"), User(email="b@b.org", public_name="öZ")]
    with pytest.raises(IntegrityError):
        User.objects.bulk_create(twins)


def test_renaming_takes_the_new_name_and_frees_the_old(client, ada):
    assert rename(client, "ADA").status_code == 302
    rename(client, "  Countess   Ada ")
    ada.refresh_from_db()
    assert (ada.public_name, ada.name_key) == ("Countess Ada", name_key("countess ada"))


def test_renaming_to_a_taken_name_changes_nothing(client, ada):
    make_user("Grace")
    page = rename(client, "grace").text
    assert "is taken" in page
    assert "<h1>Ada</h1>" in page
