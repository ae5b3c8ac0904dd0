from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from allauth.account.signals import password_reset
        from django.contrib.auth.signals import user_logged_in

        from .languages import adopt_on_login
        from .merging import merge_on_login
        from .resets import review_other_access

        autodiscover_modules("ownership")
        user_logged_in.connect(merge_on_login)
        user_logged_in.connect(adopt_on_login)
        password_reset.connect(review_other_access)
