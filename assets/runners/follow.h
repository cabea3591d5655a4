// Included before a student's C++, so that its queue reports what joins and leaves it.
// mazeviz/checker/follow/log.py describes the lines. It includes little, since students name their arrays `map`.
#ifdef MAZEVIZ_EVERYTHING
#include <bits/stdc++.h>
#endif
#ifdef MAZEVIZ_STACK
#include <stack>
#endif
#include <queue>
#include <stdio.h>
#include <stdlib.h>

namespace mazeviz {

// A type of its own, so that no argument of `emplace` can be taken for it.
struct Line {
  int number;
  explicit Line(int number) : number(number) {}
};
#define MAZEVIZ_LINE mazeviz::Line line = mazeviz::Line(__builtin_LINE())

inline FILE *log_file() {
  static FILE *file = fopen(getenv("MAZEVIZ_LOG"), "w");
  return file;
}

// C++ cannot list a struct's fields, so its bytes are given as numbers of the fields' likeliest width.
template <class Word> void write_words(const void *item, size_t size, bool backwards) {
  size_t count = size / sizeof(Word);
  for (size_t at = 0; at < count && at < 12; at++) {
    Word word;
    __builtin_memcpy(&word, (const Word *)item + (backwards ? count - 1 - at : at), sizeof word);
    fprintf(log_file(), " %d", (int)word);
  }
}

template <class T> void write_item(const T &item) {
#ifdef __GLIBCXX__
  bool backwards = __builtin_strstr(__PRETTY_FUNCTION__, "T = std::tuple");  // as this library stores it
#else
  bool backwards = false;
#endif
  if (alignof(T) == 1) write_words<signed char>(&item, sizeof item, backwards);
  else if (alignof(T) == 2) write_words<short>(&item, sizeof item, backwards);
  else write_words<int>(&item, sizeof item, backwards);
}

template <class T> void write_item(T *const &item) {
  if (item) write_item(*item);
}

// Numbers, or a whole path, of which only the last cell counts.
template <class T> void write_item(const std::vector<T> &item) {
  size_t first = std::is_arithmetic<T>::value || item.empty() ? 0 : item.size() - 1;
  for (size_t at = first; at < item.size() && at < first + 8; at++) write_item<T>(item[at]);
}

inline long &reports_left() {
  static long left = atol(getenv("MAZEVIZ_MOST"));
  return left;
}

template <class T> void report(char sign, const void *container, Line line, const T &item) {
  if (reports_left()-- <= 0) return;
  fprintf(log_file(), "%c %llu %d", sign, (unsigned long long)container, line.number);
  write_item(item);
  fputc('\n', log_file());
  fflush(log_file());  // the program may crash, or be killed
}

}  // namespace mazeviz

// A pack of arguments cannot be followed by a default one, so there is an `emplace` for each count.
#define MAZEVIZ_ADDS(push, emplace, newest)                                                             \
  void push(const T &item, MAZEVIZ_LINE) { Base::push(item), mazeviz::report('+', this, line, Base::newest()); } \
  template <class A> void emplace(A &&a, MAZEVIZ_LINE) { push(T(a), line); }                            \
  template <class A, class B> void emplace(A &&a, B &&b, MAZEVIZ_LINE) { push(T(a, b), line); }         \
  template <class A, class B, class C> void emplace(A &&a, B &&b, C &&c, MAZEVIZ_LINE) {                \
    push(T(a, b, c), line);                                                                             \
  }                                                                                                     \
  template <class A, class B, class C, class D> void emplace(A &&a, B &&b, C &&c, D &&d, MAZEVIZ_LINE) { \
    push(T(a, b, c, d), line);                                                                          \
  }

#define MAZEVIZ_TAKES(pop, next)                                            \
  T &next(MAZEVIZ_LINE) {                                                   \
    if (!Base::empty()) mazeviz::report('?', this, line, Base::next());     \
    return Base::next();                                                    \
  }                                                                         \
  const T &next() const { return Base::next(); }                            \
  void pop(MAZEVIZ_LINE) {                                                  \
    if (!Base::empty()) mazeviz::report('-', this, line, Base::next());     \
    Base::pop();                                                            \
  }

namespace std {

template <class T, class Inner = deque<T>> struct followed_queue : queue<T, Inner> {
  using Base = queue<T, Inner>;
  using Base::Base;
  MAZEVIZ_ADDS(push, emplace, back)
  MAZEVIZ_TAKES(pop, front)
};

template <class T, class Allocator = allocator<T>> struct followed_deque : deque<T, Allocator> {
  using Base = deque<T, Allocator>;
  using Base::Base;
  MAZEVIZ_ADDS(push_back, emplace_back, back)
  MAZEVIZ_ADDS(push_front, emplace_front, front)
  MAZEVIZ_TAKES(pop_front, front)
  MAZEVIZ_TAKES(pop_back, back)
};

#ifdef MAZEVIZ_STACK
template <class T, class Inner = deque<T>> struct followed_stack : stack<T, Inner> {
  using Base = stack<T, Inner>;
  using Base::Base;
  MAZEVIZ_ADDS(push, emplace, top)
  MAZEVIZ_TAKES(pop, top)
};
#define stack followed_stack
#endif

}  // namespace std

#ifdef MAZEVIZ_QUEUE
#define queue followed_queue
#endif
#ifdef MAZEVIZ_DEQUE
#define deque followed_deque
#endif
