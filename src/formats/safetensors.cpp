#include "formats/safetensors.hpp"

#include <algorithm>
#include <utility>

#include "formats/cells_json.hpp"
#include "tablerules/runtime/limits.hpp"

namespace tablerules::detail {
namespace {

Error bad_tensors(std::string why) { return {Cause::bad_snapshot, std::move(why)}; }

bool is_list_of_counts(const Json& json) {
  return json.is_array() && std::all_of(json.begin(), json.end(),
                                        [](const Json& each) { return each.is_number_unsigned(); });
}

Result<Tensor> read_tensor(const std::string& name, const Json& json, std::string_view data) {
  const std::string what = "the tensor " + quote(name);
  if (auto error = expect_keys(json, {"dtype", "shape", "data_offsets"}, what)) return *error;
  if (const std::string type = dump(json["dtype"]); type != "\"F32\"")
    return bad_tensors(what + " must be of float32, not of " + printable(type, 20));
  const Json& offsets = json["data_offsets"];
  if (!is_list_of_counts(json["shape"]) || !is_list_of_counts(offsets) || offsets.size() != 2)
    return bad_tensors(what + " must have whole numbers for its shape, and two for its offsets");
  const auto begin = offsets[0].get<std::uint64_t>();
  const auto end = offsets[1].get<std::uint64_t>();
  if (end > data.size()) return bad_tensors("the file is cut off in " + what);

  Tensor tensor{name, {}, {}};
  constexpr std::uint64_t too_many = limits::network_bytes + 1;  // so that no product overflows
  std::uint64_t bytes = 4;
  for (const Json& extent : json["shape"]) {
    tensor.shape.push_back(extent.get<std::uint64_t>());
    bytes = std::min(bytes * std::min(tensor.shape.back(), too_many), too_many);
  }
  if (begin + bytes != end || begin > end)
    return bad_tensors(what + " has offsets that do not fit its shape");
  tensor.bytes = data.substr(static_cast<std::size_t>(begin), static_cast<std::size_t>(bytes));
  return tensor;
}

}  // namespace

Result<Safetensors> read_safetensors(std::string_view file) {
  if (file.size() > limits::network_bytes)
    return Error{Cause::over_limit, "the network is larger than the limit of 32 MiB"};
  if (file.empty()) return bad_tensors("the network's file is empty, or was not found");
  if (file.size() < 9 || file[8] != '{') {
    return bad_tensors(file.starts_with("PK")
                           ? "this is a zip file, as from torch.save, and not a safetensors file"
                           : "this is not a safetensors file");
  }
  const auto length = from_little_endian<std::uint64_t>(file.data());
  file.remove_prefix(8);
  if (length > file.size()) return bad_tensors("the file is cut off in its header");
  if (length > limits::line_bytes)
    return Error{Cause::over_limit, "the network's header is longer than the limit of 1 MiB"};
  const std::string_view data = file.substr(static_cast<std::size_t>(length));
  const Result<Json> header =
      parse_json(file.substr(0, file.size() - data.size()), Cause::bad_snapshot);
  if (!header) return Error{header.error().cause, "in the header, " + header.error().message};

  Safetensors read;
  std::vector<std::pair<std::size_t, std::size_t>> extents;
  for (const auto& item : header->items()) {
    if (item.key() == "__metadata__") {
      read.metadata = item.value();
      continue;
    }
    Result<Tensor> tensor = read_tensor(item.key(), item.value(), data);
    if (!tensor) return tensor.error();
    extents.emplace_back(tensor->bytes.data() - data.data(), tensor->bytes.size());
    read.tensors.push_back(*std::move(tensor));
  }
  std::sort(extents.begin(), extents.end());
  std::size_t filled = 0;
  for (const auto& [begin, size] : extents) {
    if (begin != filled) return bad_tensors("the tensors overlap, or leave a gap");
    filled += size;
  }
  if (filled != data.size()) return bad_tensors("the file goes on after its last tensor");
  return read;
}

}  // namespace tablerules::detail
