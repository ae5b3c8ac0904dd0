from accounts.models import Token
from accounts.tokens import MAX_TOKENS, issue_token, user_for_token
from tests.support.accounts import Form
from tests.support.games import make_user


def test_a_token_is_shown_once_and_stored_nowhere(client, ada):
    response = client.post("/accounts/tokens/", {"name": "<i>bot</i>"})
    token = response.context["token"]
    assert token in response.text
    assert "no-store" in response["Cache-Control"]
    assert user_for_token(token) == ada
    page = client.get("/accounts/").text
    assert "&lt;i&gt;bot" in page
    assert "Last used" in page
    assert token not in page + str(Token.objects.values()) + str(client.session.items())


def test_only_the_whole_token_of_an_active_user_works(ada):
    token = issue_token(ada, "bot")
    wrong = ["", token[:-1], "\0\ud800", Token.objects.get().digest]
    assert not any(map(user_for_token, wrong))
    ada.is_active = False
    ada.save()
    assert user_for_token(token) is None


def test_only_its_owner_can_revoke_a_token(client, ada):
    mine, theirs = issue_token(ada, "mine"), issue_token(make_user("Grace"), "theirs")
    urls = [f"/accounts/tokens/{token.pk}/revoke/" for token in Token.objects.order_by("pk")]
    assert [client.post(url).status_code for url in urls] == [302, 404]
    assert (user_for_token(mine), user_for_token(theirs).public_name) == (None, "Grace")


def test_tokens_are_limited_in_number(client, ada):
    for _ in range(MAX_TOKENS):
        issue_token(ada, "bot")
    assert "can hold 10 tokens" in client.post("/accounts/tokens/", {"name": "more"}).text
    assert ada.tokens.count() == MAX_TOKENS


def test_a_call_costs_one_query_after_the_days_first(ada, django_assert_num_queries):
    user_for_token(token := issue_token(ada, "bot"))
    with django_assert_num_queries(1):
        user_for_token(token)


def test_a_form_makes_one_token_however_often_it_is_sent(client, time, ada):
    form = Form(client.get("/accounts/"), "Make a token")
    token = form.send(name="bot").context["token"]
    assert token in form.send(name="bot").text, "a double click shows only the second answer"
    time.passes(minutes=1)
    reloaded = form.send(name="bot").text
    assert ("No new token was made" in reloaded, token in reloaded) == (True, False)
    assert (ada.tokens.count(), user_for_token(token)) == (1, ada)
    assert Form(client.get("/accounts/"), "Make a token").send(name="bot").context["token"] != token


def test_reloading_does_not_bring_back_a_revoked_token(client, ada):
    form = Form(client.get("/accounts/"), "Make a token")
    form.send(name="bot")
    revoke = Form(client.get("/accounts/"), "Revoke")
    assert "no longer works" in revoke.send().text
    assert "revoked already" in revoke.send().text
    assert "No new token was made" in form.send(name="bot").text
    assert not ada.tokens.exists()


def test_a_form_that_met_the_limit_works_once_there_is_room(client, ada):
    for _ in range(MAX_TOKENS):
        issue_token(ada, "bot")
    form = Form(client.get("/accounts/"), "Make a token")
    assert "can hold 10 tokens" in form.send(name="more").text
    ada.tokens.first().delete()
    assert user_for_token(form.send(name="more").context["token"]) == ada
