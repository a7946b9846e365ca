FROM gcr.io/oss-fuzz-base/base-builder
RUN apt-get update && apt-get install --yes librandom123-dev libjansson-dev libcsv-dev \
    libutf8proc-dev
COPY . $SRC/riffle
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/riffle
