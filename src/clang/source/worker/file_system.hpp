#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include <unordered_map>

#include "../task.hpp"
#include "tora/install/install.hpp"

namespace tora::clang {

/// The disk as a parse sees it: without any libtorch but the release. It keeps a record of every look-up.
class ParseFileSystem : public llvm::vfs::ProxyFileSystem {
 public:
  /// `unrecorded` is a folder of Tora's own files.
  ParseFileSystem(const Path& release, std::string unrecorded);

  /// From now on the files have these texts, by whatever name they are reached. They need not be on the disk.
  void assume(const Texts& edited);

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine& name) override;
  bool exists(const llvm::Twine& name) override { return static_cast<bool>(status(name)); }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine& name) override;
  llvm::vfs::directory_iterator dir_begin(const llvm::Twine& name, std::error_code& failure) override;

  /// The path of a file within the release's include folder, by whatever way it was reached. Empty for any other.
  std::string place_in_release(const Path& named);

  Inputs inputs() const;

 private:
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> open_on_disk(const llvm::Twine& name, const llvm::vfs::Status& found);
  llvm::ErrorOr<llvm::vfs::Status> status_if_new(const llvm::Twine& name) const;
  std::string absolute(const llvm::Twine& name) const;
  const std::optional<install::InTree>& tree_of(const Path& folder);
  Path within_a_tree(const Path& file);
  bool is_of_another_release(const Path& file);
  bool is_recorded(std::string_view path) const;

  std::optional<FileId> m_release;
  std::string m_unrecorded;
  Moment m_started = std::chrono::system_clock::now();
  std::unordered_map<std::string, std::optional<install::InTree>> m_trees;  ///< By folder.
  std::unordered_map<std::string, bool> m_is_release;                       ///< By include folder.
  std::map<std::string, InputFile> m_contents;
  std::map<llvm::sys::fs::UniqueID, std::string> m_edited;
  std::map<Path, llvm::vfs::Status> m_new;  ///< The assumed files and their folders that the disk lacks.
  NameSet m_absent;
  NameSet m_present;
};

}  // namespace tora::clang
