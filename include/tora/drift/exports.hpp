#pragma once

#include "tora/api/public_api.hpp"
#include "tora/binary/symbols.hpp"

// Symbols are matched to declarations by their demangled names and types, never by this machine's mangling.
namespace tora::drift {

inline api::QualifiedName name_in(const binary::Demangled& symbol) { return {symbol.scope, symbol.leaf}; }

/// The declaration that a binary imports this symbol for. Null if the public headers have none, or define it.
const api::Entity* declaration_of(const binary::Demangled& symbol, const api::Corpus& corpus);

/// A symbol of `whole` for the same name, with the nearest parameters. Empty if there is none.
std::string successor_of(const binary::Demangled& symbol, const api::PublicApi& whole);

/// The names of the types whose bytes are part of this one's.
std::vector<std::string> held_by_value(const api::Entity& type, const api::Corpus& corpus);

}  // namespace tora::drift
