// Package wire reads parts of a protobuf message without decoding the rest.
package wire

import "google.golang.org/protobuf/encoding/protowire"

// ScanFields visits each field of a message: whole, and if it is length-delimited also its contents.
func ScanFields(message []byte, visit func(number protowire.Number, field, value []byte)) error {
	for len(message) > 0 {
		number, wireType, size := protowire.ConsumeField(message)
		if size < 0 {
			return protowire.ParseError(size)
		}
		var value []byte
		if wireType == protowire.BytesType {
			value, _ = protowire.ConsumeBytes(message[protowire.SizeTag(number):])
		}
		visit(number, message[:size], value)
		message = message[size:]
	}
	return nil
}
