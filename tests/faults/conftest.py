import pytest

from tests.support.pooler import pooled_database
from tests.support.services import Postgres
from tests.support.site import Site


@pytest.fixture(params=["site", "full_site"], ids=["sqlite", "postgresql"])
def either_site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def pooled(tmp_path_factory, kernels):
    """A site with mail, behind PgBouncer."""
    with Postgres() as postgres, pooled_database(postgres) as url:
        folder = tmp_path_factory.mktemp("pooled")
        with Site(folder, DATABASE_URL=url, EMAIL_URL=f"filemail:///{folder}/mail") as site:
            site.postgres = postgres
            site.wait_for_workers()
            yield site
