#pragma once

// The bridge between a host's values and libtorch's. Nodes hold no conversion of their own.
#include <Helpers.hpp>
#include <ToraPorts.hpp>

#include "bridge/arguments.hpp"
#include "bridge/results.hpp"
