FROM python:3.11-slim-bookworm AS build
COPY . /source
RUN python -m venv /opt/blastradius \
    && /opt/blastradius/bin/pip install --no-cache-dir \
       --constraint /source/constraints.txt "/source[scaled]"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home blastradius \
    && install -d -o blastradius -m 700 /data
COPY --from=build /opt/blastradius /opt/blastradius
ENV PATH=/opt/blastradius/bin:$PATH BLASTRADIUS_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=15s --start-period=2m \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["blastradius"]
CMD ["serve", "--host", "0.0.0.0"]
