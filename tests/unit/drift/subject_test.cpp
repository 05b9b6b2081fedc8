#include "../helpers.hpp"
#include "tora/drift/trace.hpp"

using namespace tora;

TEST_CASE("a pasted error gives its symbol and its platform") {
  struct Case {
    std::string line, name, platform;
  };
  const std::string windows = "?call@qr@_ops@at@@SA?AVTensor@3@AEBV43@@Z";
  for (const Case& each : std::vector<Case>{
           {"ImportError: /home/_Zoe/_C.so: undefined symbol: _ZN2at3fooEv", "_ZN2at3fooEv"},
           {"OSError('/a.so: undefined symbol: THPVariableClass')", "THPVariableClass"},
           {"./a: symbol lookup error: ./a: undefined symbol: aoti_torch_f, version V1", "aoti_torch_f"},
           {"undefined symbol: _ZN2at3fooEv\t(./_C.so)", "_ZN2at3fooEv"},
           {"Error relocating /a.so: torch_f: symbol not found", "torch_f"},
           {"a.cpp:(.text+0x5): undefined reference to `at::f(c10::ArrayRef<long>) const'",
            "at::f(c10::ArrayRef<long>) const"},
           {"ld: a.o: undefined reference to symbol '_ZN2at3fooEv@@V1'", "_ZN2at3fooEv"},
           {"ld.lld: error: undefined symbol: vtable for c10::Error\n>>> referenced by a.cpp", "vtable for c10::Error"},
           {"ImportError: dlopen(/a/_C.so, 0x0002): Symbol not found: __ZN2at3fooEv\n  Referenced from: <1> /a",
            "_ZN2at3fooEv", "macos"},
           {"OSError: dlopen(/a.so, 0x0006): Symbol not found: (_aoti_torch_f)", "aoti_torch_f", "macos"},
           {"dlopen(/a.so, 0x0002): symbol not found in flat namespace '_torch_f'", "torch_f", "macos"},
           {"Undefined symbols for architecture arm64:\n  \"at::f(long)\", referenced from:", "at::f(long)", "macos"},
           {"a.obj : error LNK2001: unresolved external symbol \"__declspec(dllimport) at::qr()\" (__imp_" + windows +
                ")",
            windows, "windows"},
           {"The procedure entry point " + windows + " could not be located", windows, "windows"},
           {"error LNK2019: unresolved external symbol __imp_aoti_torch_f referenced in function g (?g@@YAXXZ)",
            "aoti_torch_f", "windows"}}) {
    INFO(each.line);
    const drift::Subject subject = drift::subject_of(each.line);
    CHECK(subject.kind == drift::Subject::Kind::Symbol);
    CHECK(subject.name == each.name);
    CHECK(subject.platform == each.platform);
  }
}
