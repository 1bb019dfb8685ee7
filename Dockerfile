FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/truecount \
    && /opt/truecount/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/truecount /opt/truecount
RUN useradd --system --uid 10001 --home-dir /data truecount \
    && install -d -o truecount /data
ENV PATH=/opt/truecount/bin:$PATH \
    TRUECOUNT_DATABASE=/data/truecount.sqlite3 \
    TRUECOUNT_WEB_LISTEN=0.0.0.0:8080 \
    XDG_CACHE_HOME=/data/cache
# Nothing listens there unless TRUECOUNT_WEB_URL is set.
EXPOSE 8080
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=30s CMD ["truecount", "health"]
ENTRYPOINT ["truecount"]
CMD ["serve"]
