// Package proxy sits between the engine and a program, so that a pack has a moment between the program's end and the
// first deletion.
//
// A [Language] proxy, in a process of its own, routes an update's Run call through each pack. There a [Program] puts a
// proxy before the resource monitor. A failure of any of them fails Run, after which the engine deletes nothing.
package proxy

import (
	"context"
	"errors"
	"io"
	"math"
	"net"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
)

// rawMessage declares no field, so it keeps the bytes of any message as unknown fields.
type rawMessage = emptypb.Empty

// interceptor serves a unary method in place of the target.
type interceptor func(ctx context.Context, request *rawMessage) (proto.Message, error)

// Listen opens a loopback port.
func Listen(ctx context.Context) (net.Listener, error) {
	return new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
}

func dial(address string) (*grpc.ClientConn, error) {
	return grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithNoProxy(),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(math.MaxInt32)))
}

// newServer forwards every call to target, with its metadata, unless its method has an interceptor.
func newServer(target *grpc.ClientConn, interceptors map[string]interceptor) *grpc.Server {
	return grpc.NewServer(grpc.MaxRecvMsgSize(math.MaxInt32), grpc.UnknownServiceHandler(func(_ any, caller grpc.ServerStream) error {
		method, _ := grpc.MethodFromServerStream(caller)
		headers, _ := metadata.FromIncomingContext(caller.Context())
		ctx := metadata.NewOutgoingContext(caller.Context(), headers)
		intercept := interceptors[method]
		if intercept == nil {
			return forwardStream(ctx, caller, target, method)
		}
		var request rawMessage
		if err := caller.RecvMsg(&request); err != nil {
			return err
		}
		response, err := intercept(ctx, &request)
		if err != nil {
			return err
		}
		return caller.SendMsg(response)
	}))
}

func forwardStream(ctx context.Context, caller grpc.ServerStream, target *grpc.ClientConn, method string) error {
	callee, err := target.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, method)
	if err != nil {
		return err
	}
	go func() {
		// Any other error has ended one of the two streams, which the loop below reports.
		if errors.Is(copyMessages(callee.SendMsg, caller.RecvMsg), io.EOF) {
			_ = callee.CloseSend()
		}
	}()
	if headers, _ := callee.Header(); len(headers) > 0 {
		_ = caller.SetHeader(headers) // It fails only once the caller is gone.
	}
	err = copyMessages(caller.SendMsg, callee.RecvMsg)
	if caller.SetTrailer(callee.Trailer()); errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func copyMessages(send, receive func(any) error) error {
	for {
		var message rawMessage
		if err := receive(&message); err != nil {
			return err
		}
		if err := send(&message); err != nil {
			return err
		}
	}
}

func getBytes(message *rawMessage) []byte { return message.ProtoReflect().GetUnknown() }
