#define _GNU_SOURCE // NOLINT: the system's own name, for pthread_getattr_np
#include "base/stack.h"

#if defined(_WIN32)
#include <windows.h>

uintptr_t stack_end(void) {
  ULONG_PTR low, high;
  GetCurrentThreadStackLimits(&low, &high);
  return low;
}

#elif defined(__APPLE__)
#include <pthread.h>

uintptr_t stack_end(void) {
  return (uintptr_t)pthread_get_stackaddr_np(pthread_self()) - pthread_get_stacksize_np(pthread_self());
}

#elif defined(__linux__)
#include <pthread.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

// The most that we use of a main thread's stack, which may be unlimited.
enum { MAX_MAIN_STACK = 8 << 20, MAIN_STACK_SLACK = 256 << 10 };

// The main thread's stack grows on demand, and musl reports only what has grown so far. Its limit also
// covers the arguments and the environment, which lie above what pthread reports.
static size_t main_stack_size(void) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) != 0) return 0;
  size_t size = limit.rlim_cur < MAX_MAIN_STACK ? (size_t)limit.rlim_cur : MAX_MAIN_STACK;
  return size > MAIN_STACK_SLACK ? size - size / 4 : 0;
}

uintptr_t stack_end(void) {
  pthread_attr_t attributes;
  void *low = NULL;
  size_t size = 0;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return 0;
  pthread_attr_getstack(&attributes, &low, &size);
  pthread_attr_destroy(&attributes);
  if (getpid() != syscall(SYS_gettid)) return (uintptr_t)low;
  size_t main_size = main_stack_size();
  return main_size ? (uintptr_t)low + size - main_size : 0;
}

#else

uintptr_t stack_end(void) { return 0; }

#endif
