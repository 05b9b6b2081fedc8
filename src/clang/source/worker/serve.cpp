#include <clang/Basic/Stack.h>

#include <cstdlib>

#include "work.hpp"

namespace tora::clang {

void serve(const Worker& worker) {
  ::clang::noteBottomOfStack();
  // The driver would read these. A task has all that counts.
  for (const char* name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "CL", "_CL_"}) unsetenv(name);
  const auto task = unpack<Task>(worker.request());
  const auto finish = [&](const Answer& answer) { worker.reply(pack(answer)); };
  switch (task.kind) {
    case Task::Kind::Scan: worker.reply(pack(scan_units(task)));
    case Task::Kind::Precompile: worker.reply(pack(precompile(task, finish)));
    case Task::Kind::Search: worker.reply(pack(search_headers(task)));
    default: worker.reply(pack(parse_unit(task, finish)));
  }
}

}  // namespace tora::clang
