#include "server/picture/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <png.h>

namespace ludus::server::picture {
namespace {

constexpr std::size_t channels = 3;

std::uint8_t channel_of(Colour colour, std::size_t channel) {
  return static_cast<std::uint8_t>(colour >> (8 * (channels - 1 - channel)));
}

double length(double x, double y) {
  return std::sqrt((x * x) + (y * y));
}

}  // namespace

Canvas::Canvas(int width, int height, Colour ground)
    : width_(width), height_(height), pixels_(channels * width * height) {
  for (std::size_t at = 0; at < pixels_.size(); ++at) {
    pixels_[at] = channel_of(ground, at % channels);
  }
}

template <class Distance>
void Canvas::paint(Point centre, Point reach, Colour colour, const Distance& distance) {
  const auto within = [](double value, int size) {
    return std::clamp(static_cast<int>(value), 0, size);
  };
  for (int y = within(centre.y - reach.y - 1, height_); y < within(centre.y + reach.y + 2, height_);
       ++y) {
    for (int x = within(centre.x - reach.x - 1, width_); x < within(centre.x + reach.x + 2, width_);
         ++x) {
      const double cover =
          std::min(0.5 - distance(Point{x + 0.5 - centre.x, y + 0.5 - centre.y}), 1.0);
      for (std::size_t channel = 0; cover > 0 && channel < channels; ++channel) {
        std::uint8_t& value = pixels_[(channels * ((y * width_) + x)) + channel];
        value = static_cast<std::uint8_t>(value + (cover * (channel_of(colour, channel) - value)));
      }
    }
  }
}

void Canvas::disc(Point centre, double radius, Colour colour) {
  paint(centre, {radius, radius}, colour, [&](Point at) { return length(at.x, at.y) - radius; });
}

void Canvas::ring(Point centre, double radius, double thickness, Colour colour) {
  paint(centre, {radius + thickness, radius + thickness}, colour,
        [&](Point at) { return std::abs(length(at.x, at.y) - radius) - (thickness / 2); });
}

void Canvas::line(Point from, Point to, double thickness, Colour colour) {
  const Point half{(to.x - from.x) / 2, (to.y - from.y) / 2};
  const double squared = (half.x * half.x) + (half.y * half.y);
  paint({from.x + half.x, from.y + half.y},
        {std::abs(half.x) + thickness, std::abs(half.y) + thickness}, colour, [&](Point at) {
          const double along = std::clamp(((at.x * half.x) + (at.y * half.y)) / squared, -1.0, 1.0);
          return length(at.x - (along * half.x), at.y - (along * half.y)) - (thickness / 2);
        });
}

void Canvas::tile(Point centre, Point half_size, double rounding, Colour colour) {
  paint(centre, half_size, colour, [&](Point at) {
    return length(std::max(std::abs(at.x) - half_size.x + rounding, 0.0),
                  std::max(std::abs(at.y) - half_size.y + rounding, 0.0)) -
           rounding;
  });
}

std::string Canvas::png() const {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(width_),
                  .height = static_cast<png_uint_32>(height_),
                  .format = PNG_FORMAT_RGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels_.data(), 0, nullptr) == 0) {
    throw std::runtime_error(std::string("libpng: ") + image.message);
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace ludus::server::picture
