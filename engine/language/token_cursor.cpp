#include "language/token_cursor.hpp"

#include <algorithm>
#include <string>

#include "core/text.hpp"

namespace vidlicka::formula {
namespace {

Message quotation(std::string_view text) {
  return Message("formula.quoted").with("text", std::string_view(excerpt(text)));
}

}  // namespace

const Token& TokenCursor::peek(size_t ahead) const {
  return fault_ ? tokens_.back() : tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

const Token& TokenCursor::take() {
  const Token& token = peek();
  ++next_;
  return token;
}

bool TokenCursor::accept(std::string_view id) {
  if (!sees(id)) return false;
  take();
  return true;
}

void TokenCursor::expect(std::string_view id) {
  if (!accept(id)) missing(quotation(id));
}

void TokenCursor::expectEnd() {
  const Token& token = take();
  if (token.kind == TokenKind::EndOfStatement) return;
  if (token.id == "if") return fail(token.at, "formula.noElse");
  const bool beginsLine = next_ > 1 && tokens_[next_ - 2].at.line < token.at.line;
  fail(token.at, Message(beginsLine ? "formula.indented" : "formula.unexpected")
                     .with("found", quotation(token.spelling)));
}

void TokenCursor::missing(Message wanted) {
  if (seesEnd()) return fail(peek().at, Message("formula.missing").with("wanted", std::move(wanted)));
  fail(peek().at, Message("formula.expected")
                      .with("wanted", std::move(wanted))
                      .with("found", quotation(peek().spelling)));
}

Name TokenCursor::name() {
  if (peek().kind == TokenKind::Reserved) {
    fail(peek().at, Message("formula.reserved").with("name", std::string_view(peek().id)));
  }
  if (peek().kind != TokenKind::Name) missing("formula.aName");
  const Token& token = take();
  return {token.id, token.spelling, token.at};
}

std::vector<Name> TokenCursor::names() {
  const bool bracketed = accept("(");
  std::vector<Name> list;
  do {
    list.push_back(name());
  } while (accept(","));
  if (bracketed) expect(")");
  return list;
}

}  // namespace vidlicka::formula
