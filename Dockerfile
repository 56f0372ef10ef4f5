FROM python:3.11-slim AS build
RUN python -m venv /opt/atlantis
COPY requirements/run.txt /source/requirements/
RUN /opt/atlantis/bin/pip install --no-cache-dir --require-hashes --no-deps -r /source/requirements/run.txt
COPY . /source
RUN /opt/atlantis/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.11-slim
COPY --from=build /opt/atlantis /opt/atlantis
RUN useradd --system atlantis && install --directory --owner atlantis --mode 700 /data
ENV PATH=/opt/atlantis/bin:$PATH ATLANTIS_DATA_DIR=/data NUMBA_CACHE_DIR=/tmp/compiled PYTHONUNBUFFERED=1
USER atlantis
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s CMD ["python", "-c", \
    "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["atlantis"]
CMD ["serve", "--host", "0.0.0.0"]
