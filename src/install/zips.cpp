#include "zips.hpp"

#include <fmt/format.h>

#include "tora/support/update.hpp"

namespace tora::install {

std::optional<Wheel> zip_of(const Flavour& flavour) {
  const std::optional<std::string> server = environment("TORA_LIBTORCH_URL");
  if (!server || flavour.platform != "linux-x86_64") return std::nullopt;
  if (flavour.device == "cuda" && cuda_for(flavour).empty())
    throw input_error({"TORA_LIBTORCH_URL"}, "the address of a CUDA zip needs a version of CUDA, and none is set",
                      "Set TORA_CUDA, as in TORA_CUDA=12.6.");
  Wheel zip{.flavour = flavour};
  const std::string& tag = zip.flavour.version.local =
      flavour.device == "cuda" ? "cu" + replace_all(cuda_for(flavour), ".", "") : "cpu";
  // Up to 2.7 the archive with the C++11 ABI has that in its name.
  zip.file =
      fmt::format("libtorch-{}shared-with-deps-{}.zip", flavour.version.minor() <= std::pair(2, 7) ? "cxx11-abi-" : "",
                  zip.flavour.version.whole_text());
  zip.url = fmt::format("{}/{}/{}", without_suffix(*server, "/"), tag, replace_all(zip.file, "+", "%2B"));
  return zip;
}

std::string with_password_of_zips(const std::string& url) {
  return is_url(url) ? url_from(environment("TORA_LIBTORCH_URL").value_or(url), url) : url;
}

std::optional<Path> fetch_schema_of_zip(const Origin& origin, const Path& packages, const Fetcher& fetcher) {
  const std::optional<std::string> server = environment("TORA_SCHEMA_URL");
  if (!server || !origin.file.ends_with(".zip") || fetcher.is_offline()) return std::nullopt;
  const std::string url =
      fmt::format("{}/v{}/{}", without_suffix(*server, "/"), split(origin.version, "+").front(), schema_in_checkout);
  std::string fault = "it is no schema";
  try {
    if (const std::string text = download(url, route_of_pip()).body; contains("\n" + text, "\n- func: ")) {
      replace_file(packages / packaged_schema, text);
      return packages / packaged_schema;
    }
  } catch (const Error& error) {
    fault = error.what();
  }
  if (fetcher.options.progress)
    fetcher.options.progress(fmt::format(
        "{}: {}. The schemas that the headers record stand in, and the next run tries again.", public_url(url), fault));
  return std::nullopt;
}

}  // namespace tora::install
