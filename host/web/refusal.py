"""How a request is turned down."""

from http import HTTPStatus


class RefusedError(Exception):
    """The reason is a key into the pages' wording."""

    def __init__(
        self, reason: str, status: HTTPStatus = HTTPStatus.CONFLICT, **details: int | str
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.status = status
        self.body: dict[str, int | str] = {"error": reason, **details}


def require(condition: object, reason: str, status: HTTPStatus = HTTPStatus.CONFLICT) -> None:
    if not condition:
        raise RefusedError(reason, status)
