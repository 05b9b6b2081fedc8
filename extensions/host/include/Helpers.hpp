#pragma once

// The host interface that a node is written against. This is an open implementation of the names that the
// proprietary SDK has in its header of this name; docs/nodes.md lists them.
#include "host/core.hpp"
#include "host/processor.hpp"
#include "host/properties.hpp"
#include "host/variant.hpp"
