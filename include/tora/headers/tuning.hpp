#pragma once

namespace tora::headers {

/// Makes a parse on the main thread quicker, where the system allows it. Call it before any other thread starts.
void tune_process();

}  // namespace tora::headers
