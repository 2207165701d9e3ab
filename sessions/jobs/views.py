from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from sessions.jobs.models import Job, State


def _own_job(request: HttpRequest, job_id: UUID) -> Job:
    return get_object_or_404(Job.objects.defer("file_content"), pk=job_id, owner=request.user)


@require_safe
def detail(request: HttpRequest, job_id: UUID) -> HttpResponse:
    job = _own_job(request, job_id)
    if job.succeeded and job.next_url:
        return redirect(job.next_url)
    return render(request, "jobs/detail.html", {"job": job})


@require_safe
def progress(request: HttpRequest, job_id: UUID) -> HttpResponse:
    """What `jobs/progress.html` polls. At the end, the page around it moves on or reloads."""
    job = _own_job(request, job_id)
    if job.succeeded and job.next_url:
        return HttpResponseClientRedirect(job.next_url)
    if job.finished:
        return HttpResponseClientRefresh()
    return render(request, "jobs/meter.html", {"job": job})


@require_POST
def cancel(request: HttpRequest, job_id: UUID) -> HttpResponse:
    job = _own_job(request, job_id)
    Job.objects.filter(pk=job.pk).end(State.CANCELLED)
    return redirect(job)


@require_safe
def download(request: HttpRequest, job_id: UUID) -> HttpResponse:
    job = _own_job(request, job_id)
    if not job.file_name:
        raise Http404
    response = HttpResponse(bytes(job.file_content), content_type=job.file_type)
    response["Content-Disposition"] = str(content_disposition_header(True, job.file_name))
    return response
