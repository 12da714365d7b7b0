FROM python:3.12-slim AS base
RUN apt-get update \
    && apt-get install --yes --no-install-recommends git \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home afterwit \
    && install --directory --owner afterwit --group afterwit --mode 0700 /opt/afterwit /data
USER afterwit
WORKDIR /opt/afterwit
ENV PATH=/opt/afterwit/.venv/bin:$PATH PIP_NO_CACHE_DIR=1 UV_NO_CACHE=1

# The dependencies get a layer of their own, which a change to the source does not rebuild.
COPY --chown=afterwit pyproject.toml constraints.txt ./
COPY --chown=afterwit scripts scripts
COPY --chown=afterwit app/afterwit/__init__.py app/afterwit/
RUN mkdir hooks migrations && touch README.md && scripts/install

FROM base AS test
RUN scripts/install --dev
COPY --chown=afterwit . .
CMD ["scripts/test"]

FROM base AS service
COPY --chown=afterwit app app
COPY --chown=afterwit hooks hooks
COPY --chown=afterwit migrations migrations
RUN scripts/install
ENV AFTERWIT_HOME=/data/afterwit AFTERWIT_HOST=0.0.0.0 HF_HOME=/data/huggingface XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 7531
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["afterwit", "status"]
CMD ["afterwit", "serve"]
