namespace _ops {
struct same {
  static constexpr const char* schema_str = "same(Tensor self) -> Tensor";
  static Tensor call(const Tensor& self);
};
struct symbolic {
  static constexpr const char* schema_str = "symbolic(Tensor self, SymInt n=0) -> Tensor";
  static Tensor call(const Tensor& self, SymInt n);
};
struct longer {
  static constexpr const char* schema_str = "longer(Tensor self, bool? fast=None) -> Tensor";
  static Tensor call(const Tensor& self, std::optional<bool> fast);
};
}  // namespace _ops

Tensor same(const Tensor& self);
Tensor symbolic(const Tensor& self, int64_t n = 0);
Tensor longer(const Tensor& self, std::optional<bool> fast = std::nullopt);
