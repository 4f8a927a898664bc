# From the project's root: docker build --file deploy/Dockerfile .
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/stolyk \
    && pip --python /opt/stolyk/bin/python install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/stolyk /opt/stolyk
RUN install -d -o 10001 -g 10001 /data
ENV PATH=/opt/stolyk/bin:$PATH HOST=0.0.0.0 PORT=8080 XDG_DATA_HOME=/data
USER 10001:10001
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT']), 3); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["stolyk", "run"]
