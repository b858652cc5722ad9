# A shared Témoin. See docs/server.md.
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/temoin && /opt/temoin/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
RUN useradd --uid 1901 --user-group --no-create-home --shell /usr/sbin/nologin temoin \
    && install -d -o temoin -g temoin -m 700 /data
COPY --from=build /opt/temoin /opt/temoin
ENV PATH=/opt/temoin/bin:$PATH TEMOIN_SHARED=1 TEMOIN_DATA=/data TEMOIN_PORT=1901
USER 1901:1901
VOLUME /data
EXPOSE 1901
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import os, urllib.request as web; web.urlopen('http://127.0.0.1:%s/health' % os.environ['TEMOIN_PORT'])"]
CMD ["temoin", "serve"]
