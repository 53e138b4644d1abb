#include "evaluators/network/deflated.h"

#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/beast/zlib/inflate_stream.hpp>
#include <cstdint>
#include <cstring>

namespace vedette::network {
namespace {

namespace zlib = boost::beast::zlib;

/// With this added, and all the low bytes put before the high ones, the second half is nearly all
/// zeros. That saves a quarter.
constexpr int kWordBias = 128;

zlib::z_params between(std::string_view from, std::string& to) {
  zlib::z_params stream;
  stream.next_in = from.data();
  stream.avail_in = from.size();
  stream.next_out = to.data();
  stream.avail_out = to.size();
  return stream;
}

}  // namespace

std::string deflated(std::string_view words) {
  const std::size_t count = words.size() / 2;
  std::string planes(words.size(), '\0');
  for (std::size_t i = 0; i < count; ++i) {
    std::uint16_t word = 0;
    std::memcpy(&word, &words[2 * i], sizeof word);
    word += kWordBias;
    planes[i] = static_cast<char>(word);
    planes[count + i] = static_cast<char>(word >> 8);
  }
  zlib::deflate_stream deflater;
  deflater.reset(6, 15, 8, zlib::Strategy::rle);
  std::string bytes(zlib::deflate_upper_bound(planes.size()), '\0');
  zlib::z_params stream = between(planes, bytes);
  boost::beast::error_code end;
  deflater.write(stream, zlib::Flush::finish, end);
  bytes.resize(stream.total_out);
  return bytes;
}

std::optional<std::string> inflated(std::string_view bytes, std::size_t size) {
  // The byte to spare shows up a stream that is too long.
  std::string planes(size + 1, '\0');
  // Beast reads a few bits beyond the last code before it will take that.
  const std::string padded = std::string(bytes) + std::string(4, '\0');
  zlib::z_params stream = between(padded, planes);
  boost::beast::error_code end;
  zlib::inflate_stream().write(stream, zlib::Flush::finish, end);
  if (end != zlib::error::end_of_stream || stream.total_out != size) return std::nullopt;
  const std::size_t count = size / 2;
  std::string words(size, '\0');
  for (std::size_t i = 0; i < count; ++i) {
    const auto word =
        static_cast<std::uint16_t>(static_cast<std::uint8_t>(planes[i]) +
                                   (static_cast<std::uint8_t>(planes[count + i]) << 8) - kWordBias);
    std::memcpy(&words[2 * i], &word, sizeof word);
  }
  return words;
}

}  // namespace vedette::network
