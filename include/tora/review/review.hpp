#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tora/api/release.hpp"
#include "tora/catalog/editor.hpp"
#include "tora/schema/source.hpp"

/// The batch review of a catalog. Each verb is a function on the checkpoint; `Checkpoint` keeps that on disk.
namespace tora::review {

enum class Mode : std::uint8_t { Categories, Labels };

struct Overload {
  std::string name;
  std::string schema;
  std::string objection;  ///< Why it is not eligible; empty if it is.
  std::string status;     ///< Empty without a libtorch.
};

struct Answer {
  std::string category;
  std::string reason;
  std::string display_name;
  std::string description;
};

/// A family in categories mode, and one overload in labels mode. Its ID is its index.
struct Item {
  std::string name;
  std::string current;  ///< What the catalog says now.
  std::vector<Overload> overloads;
  std::optional<Answer> answer;
  Answer kept;  ///< The labels that the catalog has, and that no answer replaces.
};

struct Review {
  Mode mode = Mode::Categories;
  std::string catalog_path;
  std::string catalog_hash;
  std::vector<Item> items;
  std::vector<std::size_t> pending;  ///< The batch that awaits its answers.
  bool finished = false;

  std::size_t done() const;

  /// Throws for an ID that the review does not have.
  const Item& item(std::size_t id) const;
};

struct Scope {
  Mode mode = Mode::Categories;
  bool only_new = false;          ///< Just what has no category, or no labels.
  bool all = false;               ///< The whole source, not only the catalog's entries. An empty catalog implies it.
  bool disables_enabled = false;  ///< Whether an entry that the catalog enables can be ineligible.
};

Review start(const schema::Source& source, const TextFile& catalog_file, Scope scope, const api::Release* release);

/// Opens a batch of at most `size`, unless one is pending.
void open_batch(Review& review, std::size_t size);

/// Throws, and changes nothing, unless the answers name each ID of the batch exactly once.
void apply(Review& review, const TextFile& answers);

void revisit(Review& review, std::size_t id);

struct Outcome {
  TextFile catalog;
  std::size_t changed = 0;
  std::size_t added = 0;
  std::size_t enabled = 0;
  std::size_t disabled = 0;
  std::size_t kept = 0;  ///< Labels of the catalog for which an answer had other text.
};

/// The catalog with the answers in it. Throws unless all items are answered and the catalog is as it was at the start.
Outcome conclude(const Review& review, const TextFile& catalog_file);

/// Why `gen` should not offer this overload as a node, or an empty string.
std::string objection_to(const schema::Entry& entry);

/// Judges an item's overloads by the headers of `release` too.
void add_statuses(Item& item, const api::Release& release);

/// The pending batch, one item a line with its ID first.
std::string batch_text(const Review& review);

std::string item_text(const Item& item, std::size_t id);
std::string status_text(const Review& review);

}  // namespace tora::review
