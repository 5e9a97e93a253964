#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "families/bundle.hpp"

int main(int argc, char** argv) {
  vidlicka::registerBundle();
  return doctest::Context(argc, argv).run();
}
