#pragma once

#include <Helpers.hpp>

// Tora's additions to the SDK's port types. A host other than this one must supply them.
namespace Data {

template <Text Label, Text Help>
using TensorListProperty = Property<PortType::TensorList, Label, Help>;
template <Text Label, Text Help>
using NumericListProperty = Property<PortType::NumericList, Label, Help>;
template <Text Label, Text Help>
using IntegralListProperty = Property<PortType::IntegralList, Label, Help>;
template <Text Label, Text Help>
using BooleanListProperty = Property<PortType::BooleanList, Label, Help>;
template <Text Label, Text Help>
using StringListProperty = Property<PortType::StringList, Label, Help>;
template <Text Label, Text Help>
using DeviceProperty = Property<PortType::Device, Label, Help>;
template <Text Label, Text Help>
using GeneratorProperty = Property<PortType::Generator, Label, Help>;
template <Text Label, Text Help>
using StorageProperty = Property<PortType::Storage, Label, Help>;
template <Text Label, Text Help>
using StreamProperty = Property<PortType::Stream, Label, Help>;

}  // namespace Data
