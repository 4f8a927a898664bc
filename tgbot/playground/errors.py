"""The Bot API's errors."""


class ApiError(Exception):
    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters


def bad_request(cause: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {cause}", **parameters)


def forbidden(cause: str) -> ApiError:
    return ApiError(403, f"Forbidden: {cause}")


def conflict(cause: str) -> ApiError:
    return ApiError(409, f"Conflict: {cause}")


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
