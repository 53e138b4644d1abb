#include "libai/report/plots.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "gamestate/core/text.h"
#include "libai/study/findings.h"

namespace vedette::report {
namespace {

constexpr const char* kFaint = "#e4e0d3";
constexpr const char* kCaption = "#5b616b";

/// A round step that divides the span into at most about so many parts.
double tick_step(double span, int parts) {
  const double rough = span / parts;
  const double power = std::pow(10, std::floor(std::log10(rough)));
  for (const double multiple : {1.0, 2.0, 5.0}) {
    if (multiple * power >= rough) return multiple * power;
  }
  return 10 * power;
}

Markup words(double x, double y, const char* anchor, const char* colour, const Markup& text) {
  return Markup::of(R"(<text x="%.1f" y="%.1f" text-anchor="%s" fill="%s">%s</text>)", x, y, anchor,
                    colour, text);
}

Markup rule(double x1, double y1, double x2, double y2, const char* colour, double width = 1) {
  return Markup::of(R"(<path d="M%.1f %.1fL%.1f %.1f" stroke="%s" stroke-width="%g"/>)", x1, y1, x2,
                    y2, colour, width);
}

Markup block(double x, double y, double width, double height, const char* colour) {
  return Markup::of(R"(<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"/>)", x, y,
                    width, height, colour);
}

/// Never cuts within a character.
std::string shortened(const std::string& text, std::size_t most) {
  if (text.size() <= most) return text;
  while ((text[most] & 0xc0) == 0x80) --most;
  return text.substr(0, most) + "…";
}

}  // namespace

Markup svg(double width, double height, std::string_view label, const Markup& content) {
  return Markup::of(R"(<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" )"
                    R"(viewBox="0 0 %.0f %.0f" role="img" aria-label="%s" font-size="14" )"
                    R"(font-family="system-ui, sans-serif">%s</svg>)",
                    width, height, width, height, label, content);
}

Markup IntervalPlot::draw() const {
  constexpr std::size_t kLongestLabel = 72;
  constexpr double kRight = 815;
  constexpr double kPitch = 26;
  double low = mark - band;
  double high = mark + band;
  double left = 300;
  for (const Line& line : lines) {
    left = std::max(left, 20 + 7.7 * std::min(line.label.size(), kLongestLabel));
    low = std::min(low, line.estimate.low);
    high = std::max(high, line.estimate.high);
  }
  const double room = std::max(high - low, 0.01) / 20;
  low -= room;
  high += room;
  const auto x_of = [&](double value) {
    return left + (kRight - left) * (value - low) / (high - low);
  };
  const double foot = 8 + kPitch * static_cast<double>(lines.size());
  Markup art = block(x_of(mark - band), 0, x_of(mark + band) - x_of(mark - band), foot, "#e3efdc");
  const double step = tick_step(high - low, static_cast<int>((kRight - left) / 50));
  for (auto tick = static_cast<int>(std::ceil(low / step)); tick * step <= high; ++tick) {
    const double x = x_of(tick * step);
    art += rule(x, 0, x, foot, kFaint) +
           words(x, foot + 16, "middle", kCaption, Markup::of("%g", tick * step * unit));
  }
  art += rule(x_of(mark), 0, x_of(mark), foot, kCaption);
  art += words((left + kRight) / 2, foot + 36, "middle", kCaption, axis);
  double y = 4 + kPitch / 2;
  for (const Line& line : lines) {
    art += words(left - 12, y + 5, "end", kInk, shortened(line.label, kLongestLabel));
    art += rule(x_of(line.estimate.low), y, x_of(line.estimate.high), y, line.colour, 2.5);
    art += Markup::of(R"(<circle cx="%.1f" cy="%.1f" r="5" fill="%s"/>)", x_of(line.estimate.mean),
                      y, line.colour);
    art += words(1000, y + 5, "end", kInk, line.figures);
    y += kPitch;
  }
  return svg(1004, foot + 44, axis, art);
}

IntervalPlot score_plot(const std::string& army) {
  return {.axis = "Score for " + army + ", % (fair in the green band)", .band = kFairHigh - 0.5};
}

IntervalPlot::Line score_line(std::string label, const Estimate& score, const char* colour) {
  return {std::move(label), score, as_percent(score), colour};
}

Markup StackPlot::draw() const {
  constexpr double kLeft = 44;
  constexpr double kTop = 8;
  const double foot = height - 22;
  double most = 0.01;
  for (const auto& column : columns) {
    most = std::max(most, std::accumulate(column.begin(), column.end(), 0.0));
  }
  const double step = tick_step(most, height > 150 ? 5 : 3);
  const auto ticks = static_cast<int>(std::ceil(most / step - 1e-9));
  const double scale = (foot - kTop) / (ticks * step);
  Markup art;
  for (int tick = 0; tick <= ticks; ++tick) {
    const double y = foot - tick * step * scale;
    art += rule(kLeft, y, width, y, kFaint) +
           words(kLeft - 6, y + 4, "end", kCaption, Markup::of("%g%%", 100 * tick * step));
  }
  const double pitch = (width - kLeft) / std::max<double>(1, columns.size());
  const auto every = static_cast<int>(std::ceil(26 / pitch));
  for (int i = 0; i < std::ssize(columns); ++i) {
    const double x = kLeft + i * pitch;
    double y = foot;
    for (std::size_t part = 0; part < colours.size(); ++part) {
      const double tall = columns[i][part] * scale;
      y -= tall;
      if (tall > 0) art += block(x + pitch / 10, y, pitch * 0.8, tall, colours[part]);
    }
    if ((first + i) % every != 0) continue;
    art += words(x + pitch / 2, foot + 16, "middle", kCaption, Markup::of("%d", first + i));
  }
  return svg(width, height, title, art);
}

Markup swatch(const char* colour, const Markup& meaning) {
  return Markup::of(R"(<span style="color: %s">■</span>&nbsp;%s )", colour, meaning);
}

Markup meter(double share, const char* colour) {
  return percent(share) + " " +
         svg(60, 10, "", block(0, 0, 60, 10, kFaint) + block(0, 0, 60 * share, 10, colour));
}

}  // namespace vedette::report
