#include "file_system.hpp"

#include "tora/support/text_file.hpp"

namespace tora::clang {
namespace {

constexpr std::string_view stand_ins_prefix = "config/stand-ins/";

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk_with_stand_ins() {
  const auto both = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(llvm::vfs::createPhysicalFileSystem());
  const auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  for (const Resource& file : resources()) {
    if (!file.path.starts_with(stand_ins_prefix)) continue;
    memory->addFile((Path(stand_ins_folder) / without_prefix(file.path, stand_ins_prefix)).string(), 0,
                    llvm::MemoryBuffer::getMemBufferCopy(file.text));
  }
  both->pushOverlay(memory);
  return both;
}

/// A file whose bytes were read when it was opened.
class ReadFile : public llvm::vfs::File {
 public:
  ReadFile(llvm::vfs::Status status, std::unique_ptr<llvm::MemoryBuffer> bytes)
      : m_status(std::move(status)), m_bytes(std::move(bytes)) {}

  llvm::ErrorOr<llvm::vfs::Status> status() override { return m_status; }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine& name, int64_t /*size*/,
                                                               bool /*terminated*/, bool /*is_volatile*/) override {
    return llvm::MemoryBuffer::getMemBufferCopy(m_bytes->getBuffer(), name);
  }
  std::error_code close() override { return {}; }

 private:
  llvm::vfs::Status m_status;
  std::unique_ptr<llvm::MemoryBuffer> m_bytes;
};

std::error_code not_found() { return std::make_error_code(std::errc::no_such_file_or_directory); }

}  // namespace

ParseFileSystem::ParseFileSystem(const Path& release, std::string unrecorded)
    : ProxyFileSystem(disk_with_stand_ins()),
      m_release(id_of(release / install::landmark)),
      m_unrecorded(std::move(unrecorded)) {}

void ParseFileSystem::assume(const Texts& edited) {
  for (const auto& [file, text] : edited) {
    using llvm::sys::fs::file_type;
    for (Path path = file; is_absent(path); path = path.parent_path()) {
      m_new.try_emplace(path, path.string(), llvm::vfs::getNextVirtualUniqueID(), llvm::sys::TimePoint<>(), 0, 0, 0,
                        path == file ? file_type::regular_file : file_type::directory_file, llvm::sys::fs::all_read);
    }
    if (const llvm::ErrorOr<llvm::vfs::Status> found =
            m_new.contains(file) ? m_new.at(file) : ProxyFileSystem::status(file))
      m_edited[found->getUniqueID()] = text;
  }
}

llvm::ErrorOr<llvm::vfs::Status> ParseFileSystem::status_if_new(const llvm::Twine& name) const {
  const Path path = absolute(name);
  const auto found = std::ranges::find_if(m_new, [&](const auto& each) {
    return each.first.filename() == path.filename() && each.first == real_path(path);
  });
  if (found == m_new.end()) return not_found();
  return llvm::vfs::Status::copyWithNewName(found->second, name);
}

std::string ParseFileSystem::absolute(const llvm::Twine& name) const {
  llvm::SmallString<256> path;
  name.toVector(path);
  return makeAbsolute(path) ? name.str() : std::string(path);
}

bool ParseFileSystem::is_recorded(std::string_view path) const {
  return !path.starts_with(stand_ins_folder) && (m_unrecorded.empty() || !path.starts_with(m_unrecorded));
}

const std::optional<install::InTree>& ParseFileSystem::tree_of(const Path& folder) {
  const auto [known, added] = m_trees.try_emplace(folder.string());
  if (!added) return known->second;
  std::optional<install::InTree> tree = install::tree_around(real_path(folder));
  if (!tree) tree = install::tree_around(folder);
  if (tree) m_is_release.try_emplace(tree->include.string(), id_of(tree->include / install::landmark) == m_release);
  return known->second = std::move(tree);
}

/// The file itself, or its target if it is a link outside any libtorch, since that may lead into one.
Path ParseFileSystem::within_a_tree(const Path& file) {
  std::error_code unknown;
  return !tree_of(file.parent_path()) && std::filesystem::is_symlink(file, unknown) ? real_path(file) : file;
}

bool ParseFileSystem::is_of_another_release(const Path& file) {
  const std::optional<install::InTree>& tree = tree_of(within_a_tree(file).parent_path());
  return tree && !m_is_release.at(tree->include.string()) &&
         (!tree->rest.empty() || install::is_libtorchs_alone(tree->include));
}

std::string ParseFileSystem::place_in_release(const Path& named) {
  const Path file = within_a_tree(named);
  const std::optional<install::InTree>& tree = tree_of(file.parent_path());
  return tree && m_is_release.at(tree->include.string()) ? (tree->rest / file.filename()).generic_string() : "";
}

llvm::ErrorOr<llvm::vfs::Status> ParseFileSystem::status(const llvm::Twine& name) {
  const std::string path = absolute(name);
  llvm::ErrorOr<llvm::vfs::Status> found = ProxyFileSystem::status(name);
  if (is_recorded(path)) (found ? m_present : m_absent).insert(path);
  if (!found && !m_new.empty()) found = status_if_new(name);
  if (found && !found->isDirectory() && is_of_another_release(path)) return not_found();
  const auto edited = found ? m_edited.find(found->getUniqueID()) : m_edited.end();
  return edited != m_edited.end() ? llvm::vfs::Status::copyWithNewSize(*found, edited->second.size()) : found;
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> ParseFileSystem::openFileForRead(const llvm::Twine& name) {
  const llvm::ErrorOr<llvm::vfs::Status> found = status(name);
  if (!found) return found.getError();
  auto file = status_if_new(name) ? not_found() : open_on_disk(name, *found);
  const auto edited = m_edited.find(found->getUniqueID());
  if (edited == m_edited.end()) return file;
  return std::make_unique<ReadFile>(*found, llvm::MemoryBuffer::getMemBufferCopy(edited->second));
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> ParseFileSystem::open_on_disk(const llvm::Twine& name,
                                                                              const llvm::vfs::Status& found) {
  const std::string path = absolute(name);
  // To read a pipe or a device could take for ever.
  if (found.isOther() && path != "/dev/null") return std::make_error_code(std::errc::invalid_argument);
  auto file = ProxyFileSystem::openFileForRead(name);
  if (!is_recorded(path) || m_contents.contains(path)) return file;
  // This record never matches, for what cannot be read now may be readable later.
  InputFile& record = m_contents[path] = {path};
  if (found.isDirectory()) m_contents.erase(path);
  if (!file || found.isDirectory()) return file;
  if (std::optional<InputFile> old_enough = stamped(path, m_started)) {
    record = std::move(*old_enough);
    return file;
  }
  auto bytes = (*file)->getBuffer(name, -1, true, true);
  if (!bytes) return bytes.getError();
  record.hash = sha256_hex((*bytes)->getBuffer());
  return std::make_unique<ReadFile>(llvm::vfs::Status::copyWithNewSize(found, (*bytes)->getBufferSize()),
                                    std::move(*bytes));
}

llvm::vfs::directory_iterator ParseFileSystem::dir_begin(const llvm::Twine& name, std::error_code& failure) {
  if (const std::string path = absolute(name); status(name) && is_recorded(path))
    m_contents.try_emplace(path, record_of_folder(path, m_started));
  return ProxyFileSystem::dir_begin(name, failure);
}

Inputs ParseFileSystem::inputs() const {
  Inputs inputs{.absent = {m_absent.begin(), m_absent.end()}};
  for (const auto& [path, record] : m_contents) inputs.contents.push_back(record);
  for (const std::string& path : m_present) {
    if (!m_contents.contains(path)) inputs.present.push_back(path);
  }
  return inputs;
}

}  // namespace tora::clang
