#pragma once

#include <functional>

#include "../task.hpp"

// The work of a worker, one function for each kind of task.
namespace tora::clang {

/// Gives an answer at once, and does not return.
using Finish = std::function<void(const Answer&)>;

Answer scan_units(const Task& task);
Answer precompile(const Task& task, const Finish& finish);
Answer parse_unit(const Task& task, const Finish& finish);
Answer search_headers(const Task& task);

}  // namespace tora::clang
