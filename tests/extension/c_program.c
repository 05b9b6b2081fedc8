/* Uses the C interface as a C99 program would. It is built with LeakSanitizer, so a leak on any path fails it. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "torch_api_generated.h"

static int checks;
static int failures;

#define CHECK(condition) check(condition, #condition, __LINE__)
#define FLOATS(...) floats((const float[]){__VA_ARGS__}, sizeof((const float[]){__VA_ARGS__}) / sizeof(float))
#define TAKE_EQUALS(handle, ...) \
  CHECK(take_equals(handle, (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}) / sizeof(double)))

static void check(int holds, const char* text, int line) {
  char* error = get_and_reset_last_err();
  ++checks;
  if (!holds || error != NULL) {
    ++failures;
    printf("line %d: %s %s\n", line, text, error != NULL ? error : "");
  }
  free(error);
}

static tensor floats(const float* values, size_t count) {
  const int64_t shape = (int64_t)count;
  return at_tensor_of_data(values, &shape, 1, sizeof(float), TORCH_FLOAT32);
}

/* Frees the handle. */
static int take_equals(tensor handle, const double* expected, size_t count) {
  double values[8] = {0};
  tensor converted = NULL;
  int equal = 1;
  atg_totype(&converted, handle, TORCH_FLOAT64);
  at_copy_data(converted, values, count, sizeof(double));
  for (size_t i = 0; i < count; ++i) equal = equal && values[i] == expected[i];
  at_free(converted);
  at_free(handle);
  return equal;
}

static int failed_with(const char* part) {
  char* error = get_and_reset_last_err();
  const int found = error != NULL && strstr(error, part) != NULL;
  free(error);
  return found;
}

/* Frees the handle. A result that autograd tracks is no leaf. */
static int take_is_attached(tensor handle) {
  const int attached = !atg_is_leaf(handle);
  at_free(handle);
  return attached;
}

/* As in tch-rs, factories run below autograd. */
static void factories(void) {
  const int64_t indices_data[2] = {0, 1};
  const int64_t indices_shape[2] = {1, 2};
  int64_t size = 2;
  tensor indices = at_tensor_of_data(indices_data, indices_shape, 2, sizeof(int64_t), TORCH_INT64);
  tensor values = FLOATS(1, 2);
  tensor tracked = NULL;
  tensor end = NULL;
  tensor out = NULL;
  atg_set_requires_grad(&tracked, values, 1);
  atg_sum(&end, tracked, -1);

  atg_relu(&out, tracked);
  CHECK(take_is_attached(out));
  atg__to_copy(&out, tracked, TORCH_FLOAT64, -1, 0);
  CHECK(!take_is_attached(out));
  atg_linspace_tensor_tensor(&out, end, end, 2, TORCH_FLOAT32, -1);
  CHECK(!take_is_attached(out));
  atg_sparse_coo_tensor_indices_size(&out, indices, tracked, &size, 1, TORCH_FLOAT32, -1, 0);
  CHECK(!take_is_attached(out));
  at_free(end);
  at_free(tracked);
  at_free(values);
  at_free(indices);
}

/* tch-rs passes `dim` as `dx` here, which gives 0. */
static void an_argument_after_a_left_out_one(void) {
  tensor values = FLOATS(1, 3, 5);
  tensor out = NULL;
  atg_trapezoid(&out, values, 0);
  TAKE_EQUALS(out, 6);
  at_free(values);
}

static void results(tensor a, tensor b) {
  tensor out[2];
  atg_sub(out, a, b);
  TAKE_EQUALS(out[0], -7, -19, -28);

  atg_sort(out, a, 0, 1);
  TAKE_EQUALS(out[0], 3, 2, 1);
  TAKE_EQUALS(out[1], 0, 2, 1);

  tensor* parts = atg_split(a, 2, 0);
  TAKE_EQUALS(parts[0], 3, 1);
  TAKE_EQUALS(parts[1], 2);
  CHECK(parts[2] == NULL);
  free((void*)parts);

  tensor both[2] = {a, b};
  atg_cat(out, both, 2, 0);
  TAKE_EQUALS(out[0], 3, 1, 2, 10, 20, 30);

  CHECK(atg_equal(a, a) == 1 && atg_equal(a, b) == 0);
  CHECK(atg_size(a, 0) == 3);
  CHECK(atg_result_type_tensor(a, b) == TORCH_FLOAT32);
  atg_quantize_per_tensor(out, a, 0.5, 3, 13 /* quint8 */);
  CHECK(atg_q_scale(out[0]) == 0.5 && atg_q_zero_point(out[0]) == 3);
  at_free(out[0]);

  atg_sum(out, b, -1);
  scalar total = atg_item(out[0]);
  CHECK(ats_to_float(total) == 60);
  ats_free(total);
  at_free(out[0]);

  double scale = 0;
  int64_t zero_point = -1;
  atg__choose_qparams_per_tensor(&scale, &zero_point, b, 0);
  CHECK(scale > 0.117 && scale < 0.118 && zero_point == 0);
}

/* Each encoding of None, beside the same call with a value. */
static void nones(tensor a, tensor b) {
  tensor out[2];
  scalar two = ats_int(2);
  atg_clamp(out, a, NULL, two);
  TAKE_EQUALS(out[0], 2, 1, 2);
  atg_clamp_tensor(out, b, NULL, a);
  TAKE_EQUALS(out[0], 3, 1, 2);
  ats_free(two);

  atg_slice(out, b, 0, 1, 0, 2, 1, 1); /* a start, and no end */
  TAKE_EQUALS(out[0], 20, 30);
  tensor infinite = FLOATS(1e30F * 1e30F, 0.0F * (1e30F * 1e30F));
  atg_nan_to_num(out, infinite, 9, 1, 5, 0, 0, 1);
  TAKE_EQUALS(out[0], 5, 0);
  at_free(infinite);

  atg_div_tensor_mode(out, a, a, NULL, 0);
  TAKE_EQUALS(out[0], 1, 1, 1);
  atg_div_tensor_mode(out, b, a, "floor and more", 5);
  TAKE_EQUALS(out[0], 3, 20, 15);

  atg_sum_dim_intlist(out, b, NULL, 0, 0, -1);
  CHECK(at_scalar_type(out[0]) == TORCH_FLOAT32 && at_dim(out[0]) == 0);
  TAKE_EQUALS(out[0], 60);
  atg_sum(out, b, TORCH_INT32);
  CHECK(at_scalar_type(out[0]) == TORCH_INT32);
  at_free(out[0]);

  atg_sort_stable(out, a, -1, 0, 0);
  TAKE_EQUALS(out[0], 1, 2, 3);
  at_free(out[1]);
  atg_histogram_bin_ct(out, a, 2, NULL, 0, NULL, 0);
  TAKE_EQUALS(out[0], 1, 2);
  TAKE_EQUALS(out[1], 1, 2, 3);
  atg__assert_tensor_metadata(a, NULL, 0, NULL, 0, -1, TORCH_CPU, -1);
  CHECK(!failed_with(""));
  atg__assert_tensor_metadata(a, NULL, 0, NULL, 0, -1, TORCH_CPU, 1 /* sparse */);
  CHECK(failed_with("ayout"));

  int64_t columns[2] = {2, 0};
  const int64_t length = 2;
  tensor indices[2] = {NULL, at_tensor_of_data(columns, &length, 1, sizeof(int64_t), TORCH_INT64)};
  atg_unsqueeze(out + 1, b, 0);
  atg_index(out, out[1], indices, 2);
  TAKE_EQUALS(out[0], 30, 10);
  at_free(out[1]);
  at_free(indices[1]);
}

static void factories_and_writes(tensor a, tensor b) {
  tensor out[1];
  int64_t shape[2] = {3, 0};
  scalar half = ats_float(0.5);
  atg_full(out, shape, 1, half, TORCH_FLOAT32, TORCH_CPU);
  tensor target = out[0];
  at_shape(target, shape + 1);
  CHECK(shape[1] == 3 && at_device(target) == TORCH_CPU && at_defined(target) == 1);

  atg_add_(out, target, a);
  at_free(out[0]);
  atg_clone_default(out, target);
  TAKE_EQUALS(out[0], 3.5, 1.5, 2.5);
  atg_mul_out(out, target, a, b);
  at_free(out[0]);
  TAKE_EQUALS(target, 30, 20, 60);

  atg_add(out, a, b);
  TAKE_EQUALS(out[0], 13, 21, 32);
  atg_add_ex(out, a, b, half);
  TAKE_EQUALS(out[0], 8, 11, 17);
  ats_free(half);

  tensor draws[2];
  for (int i = 0; i < 2; ++i) {
    generator seeded = at_generator_new(5, TORCH_CPU);
    atg_rand_generator(draws + i, shape, 1, seeded, -1, -1, TORCH_CPU, -1);
    at_generator_free(seeded);
  }
  CHECK(atg_equal(draws[0], draws[1]) == 1);
  at_free(draws[0]);
  at_free(draws[1]);
}

static void methods(tensor a) {
  tensor out[3];
  atg_to(out, a, TORCH_CPU);
  atg_set_requires_grad(out + 1, out[0], 1);
  atg_grad(out + 2, out[1]);
  CHECK(at_defined(out[2]) == 0 && atg_is_leaf(out[1]) == 1 && atg_is_complex(out[1]) == 0);
  at_free(out[2]);
  at_free(out[1]);
  TAKE_EQUALS(out[0], 3, 1, 2);
}

static void errors(tensor a) {
  tensor out[2] = {a, a};
  atg_sort(out, a, 5, 0);
  CHECK(failed_with("out of range") && out[0] == NULL && out[1] == NULL);
  out[0] = a;
  atg_add(out, a, NULL);
  CHECK(failed_with("'other' is null") && out[0] == NULL);
  atg_relu(NULL, a);
  CHECK(failed_with("'out__' is null"));
  tensor holes[2] = {a, NULL};
  atg_cat(out, holes, 2, 0);
  CHECK(failed_with("null element"));
  atg_view(out, a, NULL, 2);
  CHECK(failed_with("'size' is null"));
  atg_totype(out, a, 1000);
  CHECK(failed_with("out of range"));
  CHECK(atg_split(a, 1, 7) == NULL && failed_with("out of range"));

  /* The second error replaces the first, which nobody took. */
  atg_relu(out, NULL);
  atg_add(out, a, NULL);
  CHECK(failed_with("'other'"));
}

/* Each thread sees its own error only, and ends with one that it never takes. */
static void* fail_repeatedly(void* argument) {
  const int first = *(int*)argument;
  tensor out[1];
  tensor value = FLOATS(1);
  int wrong = 0;
  for (int i = 0; i < 500; ++i) {
    atg_add(out, first ? NULL : value, first ? value : NULL);
    wrong += !failed_with(first ? "'self'" : "'other'");
  }
  atg_relu(out, NULL);
  at_free(value);
  *(int*)argument = wrong;
  return NULL;
}

static void threads(void) {
  pthread_t handles[2];
  int state[2] = {1, 0};
  for (int i = 0; i < 2; ++i) CHECK(pthread_create(handles + i, NULL, fail_repeatedly, state + i) == 0);
  for (int i = 0; i < 2; ++i) pthread_join(handles[i], NULL);
  CHECK(state[0] == 0 && state[1] == 0);
}

int main(void) {
  tensor a = FLOATS(3, 1, 2);
  tensor b = FLOATS(10, 20, 30);
  results(a, b);
  factories();
  an_argument_after_a_left_out_one();
  nones(a, b);
  factories_and_writes(a, b);
  errors(a);
  threads();
  methods(a);
  at_free(a);
  at_free(b);
  printf("%d checks in C, of which %d failed\n", checks, failures);
  return failures != 0;
}
