#include "calls/call.hpp"

#include <algorithm>

#include "calls/handles.hpp"

namespace tablerules::calls {

bool is_handle(const Parameter& parameter) {
  return std::any_of(functions().begin(), functions().end(), [&](const Function& function) {
    return function.name.ends_with("_free") && function.parameters[0].type == parameter.type;
  });
}

void* Call::pointer(std::string_view name) const {
  for (std::size_t index = 0; index < words_.size(); ++index) {
    if (function_->parameters[index].name == name) return words_[index].pointer;
  }
  return nullptr;
}

std::string Call::effects() const {
  std::string text;
  for (const std::vector<char>& bytes : outputs_) text.append(bytes.begin(), bytes.end());
  if (function_->name.ends_with("_free")) return text;
  for (std::size_t index = 0; index < words_.size(); ++index) {
    const Parameter& parameter = function_->parameters[index];
    void* pointer = words_[index].pointer;
    const bool is_list = parameter.stars == 2 && parameter.is_const;
    if (pointer == nullptr || !is_handle(parameter) || is_list) continue;
    text +=
        contents_of(parameter.type, parameter.stars == 2 ? *static_cast<void**>(pointer) : pointer);
  }
  return text;
}

}  // namespace tablerules::calls
