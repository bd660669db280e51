#pragma provides uniform_int_distribution uniform_real_distribution bernoulli_distribution
#pragma provides normal_distribution lognormal_distribution exponential_distribution
#pragma provides geometric_distribution poisson_distribution binomial_distribution
#pragma provides discrete_distribution generate_canonical
/* The standard leaves their methods open. These give g++'s numbers, except that the Poisson and
 * the binomial do so only for small means. */
#pragma once
#include <math.h>
#include <std/limits.h>
#include <std/uniform.h>
#include <std/vector.h>

/* A number from 0 up to 1, with as many draws as its digits need. */
template <class Real, size_t Bits, class Engine> Real generate_canonical(Engine &engine) {
    __wide span = engine.max() - engine.min();
    int bits_of_draw = 0;
    while (bits_of_draw < 64 && (span >> bits_of_draw > 1 || span == ~0ull >> (63 - bits_of_draw)))
        bits_of_draw++;
    int needed = Bits < numeric_limits<Real>::digits ? Bits : numeric_limits<Real>::digits;
    Real sum = 0, scale = 1;
    do {
        sum += Real(engine() - engine.min()) * scale;
        scale *= span + 1.0;
        needed -= bits_of_draw;
    } while (needed > 0);
    return sum < scale ? sum / scale : 1 - numeric_limits<Real>::epsilon() / 2;
}
template <class Real = double, class Engine> Real __fraction(Engine &engine) {
    return generate_canonical<Real, 64>(engine);
}

/* What both uniform distributions have. */
template <class T> class __between {
  protected:
    T __low, __high;

  public:
    typedef T result_type;
    typedef __between param_type;
    __between(T low, T high) : __low(low), __high(high) {}
    T a() const { return __low; }
    T b() const { return __high; }
    T min() const { return __low; }
    T max() const { return __high; }
    param_type param() const { return *this; }
    void param(const param_type &bounds) { *this = bounds; }
    void reset() {}
};

template <class T = int> struct uniform_int_distribution : __between<T> {
    uniform_int_distribution(T low = 0, T high = numeric_limits<T>::max())
        : __between<T>(low, high) {}
    template <class Engine> T operator()(Engine &engine) const { return (*this)(engine, *this); }
    template <class Engine> T operator()(Engine &engine, const __between<T> &bounds) const {
        return __draw(engine, (__wide)bounds.b() - (__wide)bounds.a()) + bounds.a();
    }
};

template <class T = double> struct uniform_real_distribution : __between<T> {
    uniform_real_distribution(T low = 0, T high = 1) : __between<T>(low, high) {}
    template <class Engine> T operator()(Engine &engine) const { return (*this)(engine, *this); }
    template <class Engine> T operator()(Engine &engine, const __between<T> &bounds) const {
        return __fraction<T>(engine) * (bounds.b() - bounds.a()) + bounds.a();
    }
};

class bernoulli_distribution {
    double __chance;

  public:
    typedef bool result_type;
    bernoulli_distribution(double chance = 0.5) : __chance(chance) {}
    double p() const { return __chance; }
    template <class Engine> bool operator()(Engine &engine) const {
        return __fraction(engine) < __chance;
    }
};

/* Marsaglia's polar method, which makes two at a time. */
template <class T = double> class normal_distribution {
    T __mean, __deviation, __spare;
    bool __has_spare = false;

  public:
    typedef T result_type;
    normal_distribution(T mean = 0, T deviation = 1) : __mean(mean), __deviation(deviation) {}
    T mean() const { return __mean; }
    T stddev() const { return __deviation; }
    void reset() { __has_spare = false; }
    template <class Engine> T operator()(Engine &engine) {
        __has_spare = !__has_spare;
        if (!__has_spare) return __spare * __deviation + __mean;
        T x, y, square;
        do {
            x = 2 * __fraction<T>(engine) - 1;
            y = 2 * __fraction<T>(engine) - 1;
            square = x * x + y * y;
        } while (square > 1 || square == 0);
        T factor = sqrt(-2 * (T)log(square) / square);
        __spare = x * factor;
        return y * factor * __deviation + __mean;
    }
};

template <class T = double> class lognormal_distribution {
    normal_distribution<T> __logarithm;

  public:
    typedef T result_type;
    lognormal_distribution(T mean = 0, T deviation = 1) : __logarithm(mean, deviation) {}
    template <class Engine> T operator()(Engine &engine) { return exp(__logarithm(engine)); }
};

template <class T = double> class exponential_distribution {
    T __rate;

  public:
    typedef T result_type;
    exponential_distribution(T rate = 1) : __rate(rate) {}
    T lambda() const { return __rate; }
    template <class Engine> T operator()(Engine &engine) const {
        return -log(1 - __fraction<T>(engine)) / __rate;
    }
};

template <class T = int> class geometric_distribution {
    double __chance;

  public:
    typedef T result_type;
    geometric_distribution(double chance = 0.5) : __chance(chance) {}
    double p() const { return __chance; }
    template <class Engine> T operator()(Engine &engine) const {
        return log(1 - __fraction(engine)) / log(1 - __chance);
    }
};

/* It counts the events whose waiting times fit the mean. */
template <class T = int> class poisson_distribution {
    double __mean;

  public:
    typedef T result_type;
    poisson_distribution(double mean = 1) : __mean(mean) {}
    double mean() const { return __mean; }
    template <class Engine> T operator()(Engine &engine) const {
        T count = 0;
        for (double left = __mean; (left += log(__fraction(engine))) > 0;) count++;
        return count;
    }
};

/* It counts the rarer outcome, by its waiting times. */
template <class T = int> class binomial_distribution {
    T __trials;
    double __chance;

  public:
    typedef T result_type;
    binomial_distribution(T trials = 1, double chance = 0.5) : __trials(trials), __chance(chance) {}
    T t() const { return __trials; }
    double p() const { return __chance; }
    template <class Engine> T operator()(Engine &engine) const {
        double left = -log(__chance <= 0.5 ? 1 - __chance : __chance);
        T count = 0;
        while (count < __trials && (left += log(1 - __fraction(engine)) / (__trials - count)) >= 0)
            count++;
        return __chance <= 0.5 ? count : __trials - count;
    }
};

template <class T = int> class discrete_distribution {
    vector<double> __chances;

  public:
    typedef T result_type;
    discrete_distribution() : __chances(1, 1.0) {}
    discrete_distribution(initializer_list<double> weights)
        : discrete_distribution(weights.begin(), weights.end()) {}
    template <class It, class = __if_iterator<It>>
    discrete_distribution(It first, It last) : __chances(first, last) {
        double total = 0;
        for (double weight : __chances) total += weight;
        for (double &weight : __chances) weight /= total;
    }
    vector<double> probabilities() const { return __chances; }
    template <class Engine> T operator()(Engine &engine) const {
        if (__chances.size() < 2) return 0;
        double drawn = __fraction(engine), reached = 0;
        size_t index = 0;
        while (index + 1 < __chances.size() && (reached += __chances[index]) < drawn) index++;
        return index;
    }
};
