"""What every response gets. All asynchronous, so that none costs a hop to a thread."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import cast

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.decorators import async_only_middleware

Handler = Callable[[HttpRequest], Awaitable[HttpResponseBase]]

COMPRESSIBLE = ("text/", "application/json", "application/javascript", "image/svg+xml")


@async_only_middleware
def protective_headers(get_response: Handler) -> Handler:
    policy = "; ".join(
        " ".join([directive, *sources])
        for directive, sources in settings.CONTENT_SECURITY_POLICY.items()
    )

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await get_response(request)
        response.setdefault("Content-Security-Policy", policy)
        response.setdefault("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
        # Almost any page can hold a secret or a name, so caching is something a view asks for.
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


@async_only_middleware
def compress_text(get_response: Handler) -> Handler:
    """Gzip pages and static files, so that nothing need be collected or compressed beforehand."""
    gzip = GZipMiddleware(get_response)

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await get_response(request)
        if response.status_code != 200 or not response.get("Content-Type", "").startswith(
            COMPRESSIBLE
        ):
            return response
        if isinstance(response, StreamingHttpResponse):
            if request.method != "GET" or not request.path.startswith(settings.STATIC_URL):
                return response
            response = await _in_one_piece(response)
        return gzip.process_response(request, response)

    return middleware


async def _in_one_piece(response: StreamingHttpResponse) -> HttpResponse:
    # Django gzips each chunk of an async stream on its own, and browsers stop after the first.
    chunks = cast(AsyncIterator[bytes], response.streaming_content)
    return HttpResponse(b"".join([chunk async for chunk in chunks]), headers=response.headers)
