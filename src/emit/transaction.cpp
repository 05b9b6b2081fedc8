#include "transaction.hpp"

#include "tora/support/error.hpp"

namespace tora::emit {
namespace {

namespace fs = std::filesystem;

constexpr const char* staging_name = ".tora-staging";

}  // namespace

Transaction::Transaction(const Path& folder) : m_folder(folder), m_staging(folder / staging_name) {
  make_folders(m_staging);
}

Transaction::~Transaction() {
  std::error_code ignored;
  for (auto move = m_moves.rbegin(); move != m_moves.rend(); ++move) fs::rename(move->second, move->first, ignored);
  fs::remove_all(m_staging, ignored);
}

void Transaction::clean_up(const Path& folder) {
  std::error_code ignored;
  fs::remove_all(folder / staging_name, ignored);
}

void Transaction::install(const std::string& name, const std::string& path) {
  remove(path);
  move(staged(name), m_folder / path, path);
}

void Transaction::remove(const std::string& path) {
  std::error_code absent;
  if (fs::exists(fs::symlink_status(m_folder / path, absent)))
    move(m_folder / path, staged("old-" + std::to_string(m_moves.size())), path);
}

void Transaction::overwrite(const std::string& name, const std::string& path) const {
  rename(staged(name), m_folder / path, path);
}

void Transaction::rename(const Path& from, const Path& to, const std::string& path) const {
  std::error_code failure;
  fs::rename(from, to, failure);
  if (failure) {
    throw environment_error({(m_folder / path).string()}, "cannot replace: " + failure.message(),
                            "Check the free space and the permissions there, then run this again.");
  }
}

void Transaction::move(Path from, Path to, const std::string& path) {
  rename(from, to, path);
  m_moves.emplace_back(std::move(from), std::move(to));
}

}  // namespace tora::emit
