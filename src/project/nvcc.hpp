#pragma once

#include "tora/project/command.hpp"

namespace tora::project {

/// An nvcc command in the words of its host compiler. What only the device's compiler reads is set aside.
Command in_host_words(Command command);

}  // namespace tora::project
