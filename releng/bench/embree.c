/* Times Embree 3 on the triangles and rays that Rays.java wrote, and prints the same two figures. */
#include <embree3/rtcore.h>
#include <math.h>
#include <pmmintrin.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 7 };

static void take(void *into, size_t bytes, FILE *file) {
  if (!file || fread(into, 1, bytes, file) != bytes) {
    fputs("The file of triangles and rays is missing or cut short.\n", stderr);
    exit(1);
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + 1e-9 * time.tv_nsec;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static int cast(RTCScene scene, const float *rays, size_t count) {
  struct RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  int hits = 0;
  for (const float *at = rays; at < rays + 6 * count; at += 6) {
    struct RTCRayHit query = {
        .ray = {.org_x = at[0], .org_y = at[1], .org_z = at[2],
                .dir_x = at[3], .dir_y = at[4], .dir_z = at[5], .tfar = INFINITY, .mask = -1},
        .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
    rtcIntersect1(scene, &context, &query);
    hits += query.hit.geomID != RTC_INVALID_GEOMETRY_ID;
  }
  return hits;
}

int main(int argc, char **argv) {
  /* Embree's manual asks for this. */
  _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
  _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);

  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  int counts[3];
  take(counts, sizeof counts, file);
  size_t vertices = counts[0], triangles = counts[1], count = counts[2];

  RTCDevice device = rtcNewDevice("threads=1");
  RTCScene scene = rtcNewScene(device);
  RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
  float *rays = malloc(24 * count);
  take(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, vertices),
       12 * vertices, file);
  take(rays, 24 * count, file);
  take(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, triangles),
       12 * triangles, file);
  rtcCommitGeometry(mesh);
  rtcAttachGeometry(scene, mesh);
  rtcCommitScene(scene);

  double rates[ROUNDS];
  int hits = 0;
  for (int round = 0; round < ROUNDS; round++) {
    double began = now();
    hits = cast(scene, rays, count);
    rates[round] = count / (now() - began);
  }
  qsort(rates, ROUNDS, sizeof *rates, ascending);
  printf("%.0f %d\n", rates[ROUNDS / 2], hits);
  return 0;
}
