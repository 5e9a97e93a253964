#include "picture/picture.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "picture/palette.hpp"
#include "picture/typeface.hpp"

namespace vidlicka {
namespace {

// To a thousandth, with no trailing zeros.
std::string number(float value) {
  const long thousandths = std::lround(std::abs(value) * 1000.0);
  std::string text = (value < 0 ? "-" : "") + std::to_string(thousandths / 1000);
  if (thousandths % 1000 == 0) return text;
  text += "." + std::to_string(1000 + thousandths % 1000).substr(1);
  return text.erase(text.find_last_not_of('0') + 1);
}

std::string escaped(std::string_view text) {
  return replaceAll(replaceAll(replaceAll(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

std::string attribute(const char* name, const std::string& value) {
  return std::string(" ") + name + "=\"" + value + "\"";
}

std::string paint(const char* name, Colour colour) {
  if (colour.alpha == 0) return attribute(name, "none");
  std::string text = attribute(name, hexOf(colour));
  if (colour.alpha < 255)
    text += attribute((std::string(name) + "-opacity").c_str(), number(colour.alpha / 255.F));
  return text;
}

std::string placement(const Box& box) {
  return attribute("x", number(box.x)) + attribute("y", number(box.y)) +
         attribute("width", number(box.width)) + attribute("height", number(box.height));
}

std::string pointList(const std::vector<Point>& points) {
  std::vector<std::string> pairs;
  pairs.reserve(points.size());
  for (const Point point : points) {
    pairs.push_back(number(point.x) + "," + number(point.y));
  }
  return attribute("points", join(pairs, " "));
}

class SvgWriter {
 public:
  void operator()(const Rectangle& rectangle) {
    body_ += "<rect" + placement(rectangle.box) + paint("fill", rectangle.fill);
    if (rectangle.radius > 0) body_ += attribute("rx", number(rectangle.radius));
    if (rectangle.strokeWidth > 0) {
      body_ += paint("stroke", rectangle.stroke) + attribute("stroke-width", number(rectangle.strokeWidth));
    }
    body_ += "/>\n";
  }

  void operator()(const Polyline& line) {
    body_ += "<polyline" + pointList(line.points) + paint("fill", {}) + paint("stroke", line.colour) +
             attribute("stroke-width", number(line.width)) + "/>\n";
  }

  void operator()(const Polygon& polygon) {
    body_ += "<polygon" + pointList(polygon.points) + paint("fill", polygon.fill) + "/>\n";
  }

  void operator()(const Text& text) {
    const Typeface& typeface = Typeface::forText(text.text);
    const std::string transform = "translate(" + number(text.origin.x) + " " + number(text.origin.y) +
                                  ") scale(" + number(text.size / 1000) + ")";
    body_ += "<g" + paint("fill", text.colour) + attribute("transform", transform) + ">";
    float x = 0;
    for (const char32_t character : decodeUtf8(text.text)) {
      const std::string id = "g" + std::to_string(static_cast<int>(character));
      if (!paths_.contains(id)) paths_[id] = typeface.outline(character);
      if (!paths_[id].empty()) {
        body_ += "<use" + attribute("xlink:href", "#" + id) + attribute("x", number(std::round(x))) + "/>";
      }
      x += 1000 * typeface.advance(character);
    }
    body_ += "</g>\n";
  }

  // The commonest colour is the ground; each row's runs of another colour are strokes.
  void operator()(const Raster& raster) {
    const Image& image = *raster.image;
    struct Runs {
      Colour colour;
      int pixels = 0;
      std::vector<std::string> rows;
    };
    std::vector<Runs> colours;
    for (int row = 0; row < image.height; ++row) {
      const Colour* pixels = &image.pixels[row * image.width];
      for (int start = 0, end = 0; start < image.width; start = end) {
        while (end < image.width && pixels[end] == pixels[start]) {
          ++end;
        }
        auto runs = std::ranges::find(colours, pixels[start], &Runs::colour);
        if (runs == colours.end()) runs = colours.insert(runs, {pixels[start]});
        runs->pixels += end - start;
        runs->rows.resize(image.height);
        runs->rows[row] += "M" + std::to_string(start) + " 0h" + std::to_string(end - start);
      }
    }
    const Colour ground = std::ranges::max_element(colours, {}, &Runs::pixels)->colour;
    (*this)(Rectangle{raster.box, ground});
    const std::string size = std::to_string(image.width) + " " + std::to_string(image.height);
    body_ += "<svg" + placement(raster.box) + attribute("viewBox", "0 -0.5 " + size) +
             R"( preserveAspectRatio="none" stroke-linecap="butt">)";
    for (const Runs& runs : colours) {
      if (runs.colour != ground) strokeRows(runs.rows, runs.colour);
    }
    body_ += "</svg>\n";
  }

  void operator()(const Clip& clip) {
    if (!clip.box) {
      body_ += "</g>\n";
      return;
    }
    const std::string id = "c" + std::to_string(++clips_);
    body_ += "<clipPath" + attribute("id", id) + "><rect" + placement(*clip.box) + "/></clipPath>";
    body_ += "<g" + attribute("clip-path", "url(#" + id + ")") + ">\n";
  }

  [[nodiscard]] std::string content() const {
    std::string definitions = "<defs>\n";
    for (const auto& [id, outline] : paths_) {
      if (!outline.empty()) definitions += "<path" + attribute("id", id) + attribute("d", outline) + "/>\n";
    }
    return definitions + "</defs>\n" + body_;
  }

 private:
  // A table's rows repeat, so each kind of row is written once.
  void strokeRows(const std::vector<std::string>& rows, Colour colour) {
    body_ += "<g" + paint("stroke", colour) + ">";
    for (size_t row = 0; row < rows.size(); ++row) {
      if (rows[row].empty()) continue;
      std::string& id = rowIds_[rows[row]];
      if (id.empty()) {
        id = "r" + std::to_string(rowIds_.size());
        paths_[id] = rows[row];
      }
      body_ += "<use" + attribute("xlink:href", "#" + id) + attribute("y", std::to_string(row)) + "/>";
    }
    body_ += "</g>";
  }

  std::string body_;
  // By their ids.
  std::map<std::string, std::string> paths_;
  std::map<std::string, std::string> rowIds_;
  int clips_ = 0;
};

}  // namespace

std::string writeSvg(const Drawing& drawing, std::string_view title, std::string_view description) {
  SvgWriter writer;
  if (drawing.background.alpha > 0)
    writer(Rectangle{{0, 0, drawing.width, drawing.height}, drawing.background});
  for (const Shape& shape : drawing.shapes) {
    std::visit(writer, shape);
  }
  const std::string width = number(drawing.width);
  const std::string height = number(drawing.height);
  return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img")" +
         attribute("width", width) + attribute("height", height) +
         attribute("viewBox", "0 0 " + width + " " + height) +
         R"( stroke-linecap="round" stroke-linejoin="round">)" + "\n<title>" + escaped(title) +
         "</title>\n<desc>" + escaped(description) + "</desc>\n" + writer.content() + "</svg>\n";
}

}  // namespace vidlicka
