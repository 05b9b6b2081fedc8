// The common part of OpenMP's interface, for a Clang that has no omp.h. GCC's does not parse with Clang.
#pragma once
#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  void* state;
} omp_lock_t;
typedef struct {
  void* state;
} omp_nest_lock_t;
typedef enum { omp_sched_static = 1, omp_sched_dynamic, omp_sched_guided, omp_sched_auto } omp_sched_t;

int omp_get_thread_num(void), omp_get_num_threads(void), omp_get_max_threads(void), omp_get_num_procs(void);
int omp_get_thread_limit(void), omp_get_level(void), omp_get_active_level(void), omp_get_max_active_levels(void);
int omp_in_parallel(void), omp_get_dynamic(void), omp_get_nested(void), omp_get_team_size(int);
void omp_set_num_threads(int), omp_set_dynamic(int), omp_set_nested(int), omp_set_max_active_levels(int);
void omp_set_schedule(omp_sched_t, int), omp_get_schedule(omp_sched_t*, int*);
double omp_get_wtime(void), omp_get_wtick(void);
void omp_init_lock(omp_lock_t*), omp_destroy_lock(omp_lock_t*), omp_set_lock(omp_lock_t*), omp_unset_lock(omp_lock_t*);
void omp_init_nest_lock(omp_nest_lock_t*), omp_destroy_nest_lock(omp_nest_lock_t*);
void omp_set_nest_lock(omp_nest_lock_t*), omp_unset_nest_lock(omp_nest_lock_t*);
int omp_test_lock(omp_lock_t*), omp_test_nest_lock(omp_nest_lock_t*);

#ifdef __cplusplus
}
#endif
