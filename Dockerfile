FROM python:3.13-slim

ENV PYTHONUNBUFFERED=1

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --create-home --uid 10001 turnkeeper

USER turnkeeper
WORKDIR /home/turnkeeper
HEALTHCHECK --interval=60s --timeout=30s --start-period=60s CMD ["turnkeeper", "doctor"]
CMD ["turnkeeper", "run"]
