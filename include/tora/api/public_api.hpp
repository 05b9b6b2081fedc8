#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "tora/api/entity.hpp"
#include "tora/support/text.hpp"

namespace tora::api {

using Entities = std::vector<const Entity*>;

/// What a name means.
struct Meaning {
  Entities entities;
  /// The name outside libtorch that it stands for, if any, as `c10::optional` does for `std::optional`.
  std::string foreign;

  bool empty() const { return entities.empty() && foreign.empty(); }
};

/// The headers that the main ones, such as torch/torch.h, do not include.
struct Further {
  NameSet read;     ///< None if only the main ones were read.
  NameSet lacking;  ///< Those that need a package which the machine did not have.
};

/// All that the public headers declare in libtorch's own files.
class Corpus {
 public:
  Corpus(std::vector<Entity> entities, NameSet headers, NameSet cuda_headers, std::string layout_model,
         Further further = {});
  Corpus(const Corpus&) = delete;
  Corpus& operator=(const Corpus&) = delete;

  /// By scope, and within one in the order of the headers.
  const std::vector<Entity>& entities() const { return m_entities; }
  std::span<const Entity> members(std::string_view scope) const;

  /// Those that are declared under exactly this name.
  std::span<const Entity* const> named(const QualifiedName& name) const;

  /// The class or the enumeration of exactly this name, or null.
  const Entity* type_named(std::string_view name) const;

  /// As a compiler looks a name up: through aliases in its scope, using-declarations and -directives, and base classes.
  Meaning look_up(const QualifiedName& name) const;

  /// The main headers, and those that they include.
  const NameSet& headers() const { return m_headers; }

  /// Those of them that only CUDA's two headers include. None unless the build and the machine allowed them.
  const NameSet& cuda_headers() const { return m_cuda_headers; }

  const Further& further() const { return m_further; }
  bool has_read(std::string_view header) const { return m_headers.contains(header) || m_further.read.contains(header); }

  /// The processor and the standard library that the sizes and offsets were measured with: `x86_64 libstdc++`.
  const std::string& layout_model() const { return m_layout_model; }

 private:
  class Search;

  std::vector<Entity> m_entities;
  Entities m_by_name;
  Entities m_unscoped_enums;
  NameSet m_headers;
  NameSet m_cuda_headers;
  std::string m_layout_model;
  Further m_further;
};

struct Library {
  std::string name;                  ///< `torch_cpu`
  std::vector<std::string> symbols;  ///< Those that it exports, sorted.

  bool is_for_cuda() const { return contains(name, "cuda") || contains(name, "nvrtc") || contains(name, "nvshmem"); }
  bool operator==(const Library&) const = default;
};

/// All that a program can depend on in a release.
struct PublicApi {
  std::shared_ptr<const Corpus> corpus;
  NameSet headers;                 ///< Every one that it has, as an #include names it.
  std::vector<Library> libraries;  ///< None where symbols are not checked.
  NameSet stable;                  ///< The symbols of the stable ABI.

  /// The library that exports a symbol, or null.
  const Library* exporter_of(std::string_view symbol) const;
};

/// Whether a name or a header is in a part that its authors mark as their own, such as `detail` or `impl`.
bool is_internal(std::string_view name);

}  // namespace tora::api
