#include <re2/re2.h>

#include "tora/check/lists.hpp"

namespace tora::check {
namespace {

using Form = Spelling::Form;

std::string within(const std::string& space, std::string_view name) {
  return (space == "aten" ? "" : space + "::") + std::string(without_suffix(name, ".default"));
}

Spelling of_name(const std::string& text) {
  static const RE2 in_python(R"((?:torch\.ops\.(\w+)|(aten|prims?|quantized))\.(\w+)(\.\w+)?)");
  static const RE2 entry_point(R"((?:::)?at::_ops::(\w+)(?:::call)?)");
  static const RE2 function(R"((?:::)?(?:(?:at|torch)(?:::|\.)|F\.|Tensor(?:::|\.)))"
                            R"((?:(?:Tensor|native|nn|functional)(?:::|\.))*(?:(linalg|fft|special)(?:::|\.))?(\w+))");
  static const RE2 qualified(R"((\w+)::(\w+(?:\.\w+)?))");
  static const RE2 bare(R"([A-Za-z_]\w*(\.\w+)?)");
  std::string space;
  std::string usual_space;
  std::string name;
  std::string overload;
  if (RE2::FullMatch(text, in_python, &space, &usual_space, &name, &overload)) {
    space += usual_space;
    return {space == "aten" && overload.empty() ? Form::Function : Form::Qualified, within(space, name + overload)};
  }
  if (RE2::FullMatch(text, entry_point, &name)) return {Form::EntryPoint, name};
  // torch.linalg.qr is the operator linalg_qr.
  if (RE2::FullMatch(text, function, &space, &name)) return {Form::Function, space.empty() ? name : space + "_" + name};
  if (RE2::FullMatch(text, qualified, &space, &name))
    return {Form::Qualified, within(space == "at" || space == "torch" ? "aten" : space, name)};
  return RE2::FullMatch(text, bare) ? Spelling{Form::Bare, within("aten", text)} : Spelling();
}

}  // namespace

Spelling read_spelling(std::string_view text) {
  // As it is copied from code: with its quotes, its comma or its brackets.
  static const RE2 copied(R"((?s)[\s"'`]*(.*?)[\s"'`,;]*)");
  std::string kept;
  RE2::FullMatch(re2::StringPiece(text.data(), text.size()), copied, &kept);
  if (!contains(kept, "->")) return of_name(std::string(without_suffix(kept, "()")));
  Spelling spelling = of_name(std::string(trim(split(kept, "(").front())));
  if (spelling.form != Form::Bare && spelling.form != Form::Qualified) return {};
  spelling.schema = without_prefix(kept, "aten::");
  return spelling;
}

}  // namespace tora::check
