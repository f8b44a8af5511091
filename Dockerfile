FROM python:3.13-slim

ENV PYTHONUNBUFFERED=1

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --create-home --uid 10001 turnkeeper

USER turnkeeper
WORKDIR /home/turnkeeper
CMD ["turnkeeper", "run"]
