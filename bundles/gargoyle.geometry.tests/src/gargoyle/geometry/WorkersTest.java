package gargoyle.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WorkersTest {

  @Property(seed = "1996", tries = 30)
  void everyIndexIsVisitedOnce(
      @ForAll @IntRange(max = 50_000) int count, @ForAll @IntRange(min = 1, max = 5) int threads) {
    AtomicIntegerArray visits = new AtomicIntegerArray(count);
    try (Workers workers = new Workers(threads)) {
      workers.forEach(count, visits::incrementAndGet);
    }

    assertThat(IntStream.range(0, count).filter(index -> visits.get(index) != 1).count()).isZero();
  }

  @Test
  void failureAndCancellationReachTheCaller() {
    try (Workers workers = new Workers(2)) {
      assertThatThrownBy(() -> workers.ranges(100, 1, (start, end) -> List.of().get(start)))
          .isInstanceOf(IndexOutOfBoundsException.class);
      assertThatThrownBy(() -> workers.ranges(100, 1, (start, end) -> workers.cancel()))
          .isInstanceOf(CancellationException.class);
    }
  }
}
