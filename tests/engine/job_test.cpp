#include <string>
#include <utility>
#include <vector>

#include "core/resource.hpp"
#include "play/job_kind.hpp"
#include "play/questions.hpp"
#include "positions.hpp"

using namespace vidlicka;

namespace {

struct EchoRequest {
  std::string text;
  Message message;
  Verdict verdict;
};
JOB_FIELDS(EchoRequest, text, message, verdict)

Result<void> echo(const EchoRequest& request, const SearchLimits& /*limits*/,
                  const Reporter<EchoRequest>& report) {
  report(request);
  return {};
}

constexpr JobKind<EchoRequest, EchoRequest> kEcho{"echo", echo};

// Answers the one job that is wanted as a worker would that had found this.
void answerSolve(Oracle& oracle, Value value, const std::string& best) {
  REQUIRE(oracle.wanted().size() == 1);
  REQUIRE(oracle.wanted().front().kind == "solve");
  const Json solution{{"verdict", Verdict{value}},
                      {"best", best},
                      {"stopped", StopReason::None},
                      {"obstacle", Message()},
                      {"basis", Message()}};
  oracle.receive(oracle.wanted().front(), {writeJson(solution)}, true);
  oracle.beginRound();
}

}  // namespace

TEST_CASE("a request and its report reach a worker and come back whole") {
  addJobKind(kEcho);
  const EchoRequest request{
      "a;b \"c\"\nô", Message::list({Message("move.winIn").with("n", 2), "status.draw"}), {Value::Win, 3}};
  const Result<Job> job = Job::read(kEcho.job(request, 0.75).text());
  REQUIRE(job == kEcho.job(request, 0.75));
  Oracle oracle;
  const std::vector<EchoRequest> reports = kEcho.reports(oracle.ask(*job, true));
  REQUIRE(reports.size() == 1);
  CHECK(reports[0].text == request.text);
  CHECK(say(reports[0].message, english()) == say(request.message, english()));
  CHECK(reports[0].verdict == request.verdict);

  CHECK_FALSE(Job::read("solve;game=lines;1000").has_value());
  CHECK_FALSE(runJob({"unheard-of", "{}"}, {}, {}).has_value());
}

TEST_CASE("the perfect opponent keeps a win that was proved for the verdict, turn after turn") {
  Oracle oracle;
  oracle.setWorkers(1);
  const std::string start = "game=lines&board=9x9&play=5.5";
  CHECK_FALSE(askSolution(oracle, *gameOf(start)));
  answerSolve(oracle, Value::Loss, "1.1");

  std::string link = start;
  for (const auto& [students, reply] : {std::pair{",1.1", "5.6"}, {",1.9", "5.4"}}) {
    link += students;
    CHECK_FALSE(askMove(oracle, *gameOf(link), Level::Perfect, 0));
    answerSolve(oracle, Value::Win, reply);
    CHECK(askMove(oracle, *gameOf(link), Level::Perfect, 0) == reply);
    link += std::string(",") + reply;
  }

  // With no proof, and at a weaker level, a move gets only its short time.
  CHECK_FALSE(askMove(oracle, *gameOf("game=lines&board=9x9&play=1.1,5.5"), Level::Perfect, 0));
  CHECK_FALSE(askMove(oracle, *gameOf(start + ",1.1"), Level::Easy, 0));
  REQUIRE(oracle.wanted().size() == 2);
  CHECK(oracle.wanted()[0].kind == "move");
  CHECK(oracle.wanted()[1].kind == "move");
}

TEST_CASE("a resource is wanted until it comes, and after a failure only once it is retried") {
  const Result<std::string_view> early = askResource("library/late");
  REQUIRE_FALSE(early.has_value());
  CHECK(isStillLoading(faultIn("game", early.error()).error()));
  CHECK(wantedResources().contains("library/late"));

  failResource("library/late");
  CHECK_FALSE(askResource("library/late").has_value());
  CHECK_FALSE(wantedResources().contains("library/late"));
  CHECK(anyResourceFailed());
  retryFailedResources();
  CHECK(wantedResources().contains("library/late"));

  supplyResource("library/late", "here");
  CHECK(askResource("library/late") == "here");
  CHECK_FALSE(wantedResources().contains("library/late"));
  CHECK_FALSE(anyResourceFailed());
}

TEST_CASE("an error keeps its kind and its place when it is quoted, and on its way from a worker") {
  const Message cause = Message("formula.overflow").withOrigin({.kind = ErrorKind::Loading}).at({3, 7});
  const Message inText = Message(cause).inKey("text");
  const auto arrived = parseJson(writeJson(inText)).get<Message>();
  CHECK(arrived.origin() == ErrorOrigin{ErrorKind::Loading, Location{3, 7}, "text"});
  CHECK(say(arrived.withoutLinkKey(), english()) == say(cause, english()));

  const Message quoted = Message::sentences({"resource.loading", arrived});
  CHECK(quoted.origin() == ErrorOrigin{ErrorKind::Loading, Location{3, 7}, ""});
  CHECK(say(quoted.withoutLinkKey(), english()) == say(quoted, english()));
  CHECK_FALSE(isStillLoading("resource.loading"));
}
