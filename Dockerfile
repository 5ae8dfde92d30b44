FROM python:3.11-slim

WORKDIR /opt/stavka
COPY . .
RUN pip install --no-cache-dir -c constraints.txt . \
    && useradd --system --create-home --home-dir /data stavka

USER stavka
WORKDIR /data
VOLUME /data
ENV STAVKA_DB=/data/stavka.db PYTHONUNBUFFERED=1
ENTRYPOINT ["stavka"]
CMD ["serve"]
